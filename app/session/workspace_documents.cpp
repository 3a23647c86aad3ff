// Which document each view of a workspace shows: the user's, or a stand-in.
#include <algorithm>
#include <utility>

#include "app/session/workspace.hpp"

namespace hitlab {

Document* Workspace::document_of(ViewId id) const {
    const auto found = stand_ins_.find(id);
    return (found != stand_ins_.end() && found->second.is_shown ? found->second.document : users_)
        .get();
}

std::vector<Document*> Workspace::documents() const {
    std::vector<Document*> all{users_.get()};
    for (const auto& [id, stand_in] : stand_ins_) all.push_back(stand_in.document.get());
    return all;
}

std::vector<Example> Workspace::examples_of(ViewId id) const {
    const auto examples = type_of(id).stand_ins.examples;
    return examples != nullptr ? examples(users_->scene(), context_.profile.words)
                               : std::vector<Example>();
}

std::map<ViewId, StoredStandIn> Workspace::stand_ins() const {
    std::map<ViewId, StoredStandIn> stored;
    for (const auto& [id, stand_in] : stand_ins_) {
        const Document& document = *stand_in.document;
        if (document.is_unsaved() || document.origin().file || !document.origin().example) {
            stored[id] = {stand_in.example, document.scene(), stand_in.is_shown, false,
                          !document.is_unsaved()};
        } else if (stand_in.is_shown) {
            stored[id] = {stand_in.example, std::nullopt, true};
        }
    }
    for (const ViewId id : chosen_) {
        if (type_of(id).stand_ins.suits != nullptr) stored[id].is_chosen = true;
    }
    return stored;
}

void Workspace::restore(ViewId id, const StoredStandIn& stored) {
    const std::vector<Example> all = examples_of(id);
    if (all.empty()) return;
    const std::size_t index = std::min(stored.example, all.size() - 1);
    const Origin origin{.title = all[index].title,
                        .example = stored.edited ? std::nullopt : std::optional(index)};
    Scene scene = stored.edited.value_or(all[index].scene);
    if (views_.empty()) scene.move.reset();  // After a reload, the view's own part has the move.
    stand_ins_[id] = {
        std::make_unique<Document>(std::move(scene), origin, stored.edited && !stored.is_saved),
        index, stored.is_shown};
    if (stored.is_chosen) chosen_.insert(id);
}

void Workspace::inherit_stand_ins(Workspace& earlier) {
    for (auto& [id, stand_in] : earlier.stand_ins_) {
        const bool has_become_users = stand_in.document->scene() == users_->scene();
        if (stand_in.document->is_unsaved() && !has_become_users &&
            !(stand_ins_.contains(id) && stand_ins_.at(id).document->is_unsaved()) &&
            document_of(id) == users_.get())
            stand_ins_[id] = {std::move(stand_in.document), stand_in.example};
    }
}

void Workspace::translate_examples() {
    const auto translate = [](Document& document, const std::vector<Example>& all) {
        if (const std::optional<std::size_t> index = document.origin().example)
            document.translate(
                [&](const ShapeList& /*before*/) { return all[*index].scene.shapes; });
    };
    translate(*users_, examples(context_.profile.words));
    for (auto& [id, stand_in] : stand_ins_) translate(*stand_in.document, examples_of(id));
}

/// A view that is visited shows the user's scene if that suits it. But it stays on a stand-in in
/// which the user has been working.
void Workspace::choose_document(ViewId id) {
    const auto suits = type_of(id).stand_ins.suits;
    if (suits == nullptr || owner_ == Owner::lesson || chosen_.contains(id)) return;
    if (document_of(id) != users_.get() && document_of(id)->is_unsaved()) return;
    const auto found = stand_ins_.find(id);
    const StoredStandIn usual{found != stand_ins_.end() ? found->second.example : 0};
    set_document(id, suits(*users_) ? std::nullopt : std::optional(usual));
}

/// Choosing the example that is showing starts it again.
void Workspace::show_stand_in(const action::ShowStandIn& wanted) {
    const std::vector<Example> all = examples_of(showing_);
    if (wanted.example >= all.size() || owner_ == Owner::lesson) return;
    const auto found = stand_ins_.find(showing_);
    if (found != stand_ins_.end() &&
        (found->second.is_shown || found->second.example != wanted.example)) {
        const Document& replaced = *found->second.document;
        if (replaced.is_unsaved() && !wanted.discards_changes)
            return context_.post(
                Confirmation{tr("Discard your changes?"),
                             tr("“{0}” has changes that are not saved.", replaced.origin().title),
                             tr("Discard"),
                             {action::ShowStandIn{wanted.example, true}}});
        set_document(showing_, std::nullopt);
        stand_ins_.erase(found);
    }
    chosen_.insert(showing_);
    set_document(showing_, StoredStandIn{wanted.example});
    if (!document().is_unsaved()) context_.post(Notice{all[wanted.example].invitation});
}

/// A view refers to its document, so it is made again for another. With no stand-in, that is the
/// user's.
void Workspace::set_document(ViewId id, const std::optional<StoredStandIn>& stand_in) {
    const Document* before = document_of(id);
    if (stand_in.has_value() == (before != users_.get())) return;
    if (const auto old = views_.extract(id)) old.mapped()->save(start_);
    const ScreenState saved = start_;
    start_.parts.erase(id);
    type_of(id).carry_over(saved, start_);
    if (stand_in && !stand_ins_.contains(id)) restore(id, *stand_in);
    stand_ins_.at(id).is_shown = stand_in.has_value();
    if (id != showing_) return;
    swap_selection(before, document_of(id));
    enter(id);
}

/// A selection is an index into one document's shapes, and means nothing in another.
void Workspace::swap_selection(const Document* from, const Document* to) {
    if (from == to) return;
    if (from == users_.get()) users_selection_ = display_.selection;
    display_.selection = to == users_.get() ? users_selection_ : std::nullopt;
}

ViewId Workspace::view_to_save(const Document& document) const {
    for (const auto& [id, stand_in] : stand_ins_) {
        if (stand_in.document.get() == &document) return id;
    }
    return document_of(last_canvas_) == &document ? type_of(last_canvas_).saved_as : usual_view;
}

}  // namespace hitlab
