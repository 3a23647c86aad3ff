// One document and the views of it, of which one is showing. A view may show a stand-in instead,
// which is another document. The user's own work has a workspace,
// and each step of a lesson gets another.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include "app/canvas/player.hpp"
#include "app/canvas/view.hpp"
#include "app/learn/view_list.hpp"

namespace hitlab {

/// What every workspace of a session shares.
struct WorkspaceContext {
    const Profile& profile;
    std::vector<Action>& outbox;

    void post(Action action) const { outbox.push_back(std::move(action)); }
};

enum class Owner : std::uint8_t { user, lesson };

/// Its views refer to its members, so it is neither copied nor moved.
class Workspace {
public:
    Workspace(const WorkspaceContext& context, const Work& work, Vec2 canvas_size,
              Owner owner = Owner::user, std::optional<StepCode> step_code = std::nullopt);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    Reply apply(const Action& action);
    void add_commands(CommandList& commands) const;
    /// Brings the view up to date, after the document has been changed from outside.
    void update() { view().update(); }

    [[nodiscard]] ScreenState state() const;
    /// The state for another document: its own view and scene, with the layers and lenses kept.
    [[nodiscard]] ScreenState state_for(const ScreenState& next) const;

    /// The one that is on the screen.
    [[nodiscard]] const Document& document() const { return *document_of(showing_); }
    Document& document() { return *document_of(showing_); }
    [[nodiscard]] const Document& users_document() const { return *users_; }
    Document& users_document() { return *users_; }
    /// The user's, and then the stand-ins.
    [[nodiscard]] std::vector<Document*> documents() const;

    /// For storing. They are those that are on show, have been edited, or have been chosen for or
    /// against.
    [[nodiscard]] std::map<ViewId, StoredStandIn> stand_ins() const;
    /// Opening a document replaces no stand-in that has been edited.
    void inherit_stand_ins(Workspace& earlier);
    /// The names in an example are ours, so they follow the language until they are edited.
    void translate_examples();

    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] bool is_playing() const {
        return player_.is_playing() || view().status().playing;
    }
    /// Plays the animation that has been chosen, if any, from its start.
    void replay() { player_.replay(); }
    [[nodiscard]] Vec2 canvas_size() const { return canvas_size_; }

    [[nodiscard]] const ViewType& view_type() const { return type_of(showing_); }
    [[nodiscard]] const View& view() const { return *views_.at(showing_); }
    View& view() { return *views_.at(showing_); }
    /// Of the views that are wanted, the one that was last shown, or else the first.
    [[nodiscard]] ViewId latest(const std::function<bool(const ViewType&)>& is_wanted) const;

    /// Any view, whether or not it is showing. It is made if need be, and brought up to date.
    View& view(ViewId id);
    /// The view that a scene which is saved now will open in.
    [[nodiscard]] ViewId view_to_save(const Document& document) const;

    /// Draws P, if it was waiting for the answer to be revealed.
    void show_point();

private:
    struct StandIn {
        std::unique_ptr<Document> document;
        std::size_t example = 0;
        bool is_shown = false;
    };

    // workspace_documents.cpp
    [[nodiscard]] Document* document_of(ViewId id) const;
    [[nodiscard]] std::vector<Example> examples_of(ViewId id) const;
    void restore(ViewId id, const StoredStandIn& stored);
    void choose_document(ViewId id);
    void show_stand_in(const action::ShowStandIn& wanted);
    void set_document(ViewId id, const std::optional<StoredStandIn>& stand_in);
    void swap_selection(const Document* from, const Document* to);

    Reply perform(const Action& action);
    EditError perform(WorkspaceCommand command);
    void make_room_for(const Animation& animation);
    void visit(ViewId id);
    void show(ViewId id);
    void enter(ViewId id);
    void undo_or_redo(Way way);
    EditError zoom(double factor);

    WorkspaceContext context_;
    Owner owner_;
    std::optional<StepCode> step_code_;
    std::unique_ptr<Document> users_;
    std::map<ViewId, StandIn> stand_ins_;
    std::set<ViewId> chosen_;  ///< The views in which the user has said which document to show.
    std::optional<std::size_t> users_selection_;  ///< While a stand-in is showing.
    Display display_;
    Player player_{display_, context_.profile.preferences};
    Vec2 canvas_size_;
    ScreenState start_;  ///< It holds the parts of the views that have not been made yet.
    std::map<ViewId, std::unique_ptr<View>> views_;
    std::vector<ViewId> visited_;  ///< The latest first.
    ViewId showing_ = ViewId::shapes;
    ViewId last_canvas_ = ViewId::shapes;
};

}  // namespace hitlab
