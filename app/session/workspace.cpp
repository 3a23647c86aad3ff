#include "app/session/workspace.hpp"
#include <algorithm>

#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/shape_actions.hpp"

namespace hitlab {

namespace {

constexpr double zoom_notch = 1.5;

template <class Item>
void toggle(std::set<Item>& items, Item item) {
    if (items.erase(item) == 0) items.insert(item);
}

CommandInfo history_command(WorkspaceCommand command, Text label, std::vector<KeyPress> shortcuts,
                            std::optional<HistoryStep> step) {
    return {command,
            CommandGroup::edit,
            std::move(label),
            std::move(shortcuts),
            step.has_value(),
            false,
            step ? name_of(step->edit) : Text{}};
}

}  // namespace

Workspace::Workspace(const WorkspaceContext& context, const Work& work, Vec2 canvas_size,
                     Owner owner, std::optional<StepCode> step_code)
    : context_(context),
      owner_(owner),
      step_code_(std::move(step_code)),
      users_(
          std::make_unique<Document>(work.screen.scene, work.origin, work.unsaved, work.enclosed)),
      display_(work.screen.display),
      canvas_size_(canvas_size),
      start_{.parts = work.screen.parts} {
    for (const auto& [id, stored] : work.stand_ins) restore(id, stored);
    if (!work.stand_ins.contains(work.screen.view)) chosen_.insert(work.screen.view);
    enter(work.screen.view);
    update();
}

View& Workspace::view(ViewId id) {
    std::unique_ptr<View>& view = views_[id];
    if (!view)
        view = type_of(id).make(
            {*document_of(id), display_, context_.profile, context_.outbox, canvas_size_,
             owner_ == Owner::lesson, document_of(id) != users_.get(), step_code_},
            start_);
    // A view that is not showing must not bring back its old selection as it catches up.
    const std::optional<std::size_t> selection = display_.selection;
    view->update();
    if (id != showing_) display_.selection = selection;
    return *view;
}

ScreenState Workspace::state() const {
    ScreenState state{showing_, document().scene(), display_, start_.parts};
    if (display_.selection >= state.scene.shapes.size()) state.display.selection.reset();
    for (const auto& [id, view] : views_) view->save(state);
    return state;
}

ScreenState Workspace::state_for(const ScreenState& next) const {
    const ScreenState now = state();
    ScreenState carried{next.view, next.scene, display_};
    carried.display.selection.reset();
    carried.display.moment.reset();
    for (const ViewType& type : all_views()) type.carry_over(now, carried);
    return carried;
}

Reply Workspace::apply(const Action& action) {
    Reply reply = perform(action);
    update();
    return reply;
}

Reply Workspace::perform(const Action& action) {
    if (const auto resize = action.as<action::Resize>()) canvas_size_ = resize->canvas_size;
    if (const auto wanted = action.as<action::Watch>()) make_room_for(*wanted->animation);
    // An animation is drawn only beside the summary, and the other lenses want its key.
    const bool leaves_summary = action.as<Lens>().value_or(Lens::summary) != Lens::summary ||
                                action.as<action::ChooseMistake>() || action.as<StepCommand>();
    if (leaves_summary && owner_ == Owner::user) display_.moment.reset();
    // A lesson's words are about P where it is, and not where a paused animation has taken it.
    const bool is_paused_elsewhere =
        display_.moment && display_.moment->animation->query_at != nullptr && !player_.is_playing();
    if (owner_ == Owner::lesson && is_paused_elsewhere &&
        action.as<std::variant<action::Press, action::Nudge, action::SetPoint>>())
        player_.apply(action::ShowMoment{1});
    if (Reply reply = player_.apply(action); reply && action.must_be_taken()) return reply;
    if (Reply reply = view().apply(action)) return reply;
    return route(
        action, [&](ViewId id) { visit(id); },
        [&](MainPlace place) {
            visit(latest([&](const ViewType& type) { return type.place == place; }));
        },
        [&](action::ShowDocument) { show(last_canvas_); },
        [&](action::ShowUsersScene) {
            chosen_.insert(showing_);
            set_document(showing_, std::nullopt);
        },
        [&](const action::ShowStandIn& wanted) { show_stand_in(wanted); },
        [&](WorkspaceCommand command) { return perform(command); },
        [&](Layer layer) { toggle(display_.layers, layer); },
        [&](action::ShowSection wanted) { display_.toggled.insert(wanted.section); },
        [&](Fold part) { toggle(display_.toggled, part); },
        [&](action::EndAdjustment) {
            Document* const inner = view().inner_document();
            (inner != nullptr ? *inner : document()).end_run();
        });
}

void Workspace::make_room_for(const Animation& animation) {
    if (view().status().lens() != Lens::summary) view().apply(Lens::summary);
    const SharedExplanation explanation = view().explanation();
    const Box wanted = explanation ? animation.choreography.extent(*explanation) : Box{};
    const Box seen = view().camera().view();
    if (merged(wanted, seen) != seen && in_range(wanted.min) && in_range(wanted.max))
        view().apply(action::KeepInView{wanted});
}

EditError Workspace::perform(WorkspaceCommand command) {
    using enum WorkspaceCommand;
    switch (command) {
        case undo: undo_or_redo(Way::back); break;
        case redo: undo_or_redo(Way::forward); break;
        case escape:
            if (!view().apply(action::Escape{})) context_.post(action::DismissNotice{});
            break;
        case zoom_in: return zoom(zoom_notch);
        case zoom_out: return zoom(1 / zoom_notch);
        case fit: return view().apply(action::Fit{}).error;
        case toggle_answer:
            display_.reveal = display_.is_hidden() ? Reveal::shown : Reveal::hidden;
            for (const ViewType& type : all_views()) {
                if (views_.contains(type.id)) views_[type.id]->apply(action::AnswerToggled{});
            }
            player_.replay();
            break;
        case toggle_formulas:
            display_.formulas = !display_.formulas;
            std::erase_if(display_.toggled, [](Fold part) { return part <= Fold::distance_card; });
    }
    return std::nullopt;
}

void Workspace::show_point() {
    display_.omitted.erase(Omission::point_until_revealed);
    update();
}

ViewId Workspace::latest(const std::function<bool(const ViewType&)>& is_wanted) const {
    const auto found =
        std::ranges::find_if(visited_, [&](ViewId id) { return is_wanted(type_of(id)); });
    return found != visited_.end() ? *found : std::ranges::find_if(all_views(), is_wanted)->id;
}

void Workspace::visit(ViewId id) {
    if (id == showing_) return;
    choose_document(id);
    show(id);
    view().apply(action::Visit{});
}

void Workspace::show(ViewId id) {
    if (id == showing_) return;
    view().apply(action::CancelDrag{});
    view().apply(action::Exit{});
    document().end_run();
    if (owner_ == Owner::user) display_.moment.reset();
    swap_selection(&document(), document_of(id));
    enter(id);
}

void Workspace::enter(ViewId id) {
    View& entered = view(id);
    showing_ = id;
    std::erase(visited_, id);
    visited_.insert(visited_.begin(), id);
    if (view_type().has_canvas()) last_canvas_ = id;
    document().set_view(last_canvas_);
    entered.apply(action::Resize{canvas_size_});
    entered.apply(action::Enter{});
}

/// An edit is undone where it was made, so that nothing changes out of sight.
void Workspace::undo_or_redo(Way way) {
    if (view().status().pressed) {
        view().apply(action::CancelDrag{});
        return;
    }
    Document* const inner = view().inner_document();
    Document& document = inner != nullptr ? *inner : this->document();
    const std::optional<HistoryStep> step =
        way == Way::back ? document.history().undoable() : document.history().redoable();
    if (!step) return;
    if (inner == nullptr) {
        if (&document == users_.get()) set_document(step->view, std::nullopt);
        show(step->view);
    }
    way == Way::back ? document.undo() : document.redo();
}

/// It keeps the view's point of interest in place, while that is in sight.
EditError Workspace::zoom(double factor) {
    const Camera& camera = view().camera();
    const std::optional<Vec2> focus = view().status().focus;
    return view()
        .apply(
            action::Zoom{factor, focus && contains(camera.view(), *focus) ? *focus : camera.center})
        .error;
}

void Workspace::add_commands(CommandList& commands) const {
    using enum WorkspaceCommand;
    const ViewStatus status = view().status();
    const Document* inner = views_.at(showing_)->inner_document();
    const History& history = (inner != nullptr ? *inner : document()).history();
    CommandInfo undoing = history_command(undo, tr("Undo"), {ctrl_key('z')}, history.undoable());
    undoing.enabled = undoing.enabled || status.pressed;
    commands.add(std::move(undoing));
    commands.add(history_command(redo, tr("Redo"), {ctrl_key('y'), ctrl_shift_key('z')},
                                 history.redoable()));
    commands.add({zoom_in, CommandGroup::view, tr("Zoom in"), {plain_key('+'), plain_key('=')}});
    commands.add({zoom_out, CommandGroup::view, tr("Zoom out"), {plain_key('-')}});
    commands.add({fit, CommandGroup::view, tr("Fit to view"), {plain_key('f')}});
    if (status.lens() == Lens::summary)
        player_.add_commands(commands, view().explanation().get(), owner_ == Owner::lesson);
    view().add_commands(commands);
    commands.add({toggle_answer,
                  CommandGroup::view,
                  tr("Hide the answer"),
                  {plain_key('h'), plain_key('b')},
                  true,
                  display_.is_hidden()});
    commands.add({escape, CommandGroup::keyboard, tr("Cancel or deselect"), {{Key::escape}}});
    for (const ViewType& type : all_views())
        commands.add(
            {type.id, CommandGroup::tab, type.label, type.shortcuts, true, type.id == showing_});
}

}  // namespace hitlab
