// A view that needs other shapes has a document of its own, and never changes the user's.
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;

namespace {

void drag_between(const App& app, Vec2 from, Vec2 to) {
    app.apply(action::Press{{from}});
    app.apply(action::Move{{to}});
    app.apply(action::Release{});
}

const Document& users_document(const App& app) { return app.workspace().users_document(); }

/// Returns the stand-in's scene.
Scene edit_stand_in(const App& app) {
    app.apply(ViewId::pair);
    drag_between(app, {1, 1}, {-3, 1});
    REQUIRE(app.document().is_unsaved());
    return app.document().scene();
}

bool have_same_shapes(const Scene& a, const Scene& b) {
    return std::ranges::equal(a.shapes.all(), b.shapes.all(), {}, &SceneShape::shape,
                              &SceneShape::shape);
}

}  // namespace

TEST_CASE("no visit to any view changes the document or its history") {
    const App app;
    const bool has_undone = GENERATE(false, true);
    drag_between(app, {6, 5}, {7, 6});
    if (has_undone) app.apply(WorkspaceCommand::undo);
    const Scene before = users_document(app).scene();
    for (const ViewType& first : all_views()) {
        for (const ViewType& second : all_views()) {
            app.apply(first.id);
            app.apply(second.id);
            REQUIRE(users_document(app).scene() == before);
            REQUIRE(users_document(app).history().undoable().has_value() == !has_undone);
            REQUIRE(users_document(app).history().redoable().has_value() == has_undone);
        }
    }
}

TEST_CASE("a stand-in has its own history and leaves the user's selection alone") {
    const App app;
    app.apply(action::Select{0, std::nullopt});
    const Scene users = app.document().scene();
    const Scene edited = edit_stand_in(app);
    app.apply(ViewId::shapes);
    CHECK(app.document().scene() == users);
    CHECK(app.editor().selection() == 0U);
    CHECK_FALSE(app.is_enabled(WorkspaceCommand::undo));
    app.apply(action::AddShape{ShapeKind::circle});
    app.apply(ViewId::pair);
    CHECK(app.document().scene() == edited);
    app.apply(WorkspaceCommand::undo);
    CHECK_FALSE(app.document().is_unsaved());
    app.apply(action::ShowUsersScene{});
    CHECK(&app.document() == &users_document(app));
}

TEST_CASE("undo crosses the views that share a document") {
    const App app;
    app.apply(action::AddShape{ShapeKind::circle});
    app.apply(ViewId::pair);
    REQUIRE(&app.document() == &users_document(app));
    app.apply(action::Rename{1, "wheel"});
    app.apply(action::ShowStandIn{0});
    app.apply(ViewId::shapes);
    app.apply(WorkspaceCommand::undo);
    CHECK(app.view() == ViewId::pair);
    CHECK(app.document().scene().shapes[1].name() == "circle 1");
}

TEST_CASE("an edited stand-in outlasts another document and a reload") {
    const App app;
    const Scene edited = edit_stand_in(app);
    app.apply(ViewId::shapes);
    app.apply(action::OpenExample{1});
    REQUIRE(app.dialog() == Dialog::none);
    app.apply(ViewId::pair);
    CHECK(app.document().scene() == edited);

    const App reloaded;
    reloaded.apply(action::OpenLink{app.stored_link(), LinkOrigin::storage});
    CHECK(have_same_shapes(reloaded.document().scene(), edited));
    CHECK(have_same_shapes(users_document(reloaded).scene(), users_document(app).scene()));
    CHECK(reloaded.is_unsaved());
}

TEST_CASE("quitting asks about each document that is not saved") {
    const App app;
    drag_between(app, {6, 5}, {7, 6});
    edit_stand_in(app);
    app.apply(FileCommand::quit);
    CHECK(&app.documents().subject() == &users_document(app));
    app.apply(action::Answer::no);
    REQUIRE(app.dialog() == Dialog::confirm_discard);
    CHECK(&app.documents().subject() == &app.document());
    app.apply(action::Answer::no);
    CHECK(app.documents().has_quit());
}

TEST_CASE("another example replaces an edited stand-in only after a yes") {
    const App app;
    const Scene edited = edit_stand_in(app);
    app.apply(action::ShowStandIn{1});
    REQUIRE(app.dialog() == Dialog::confirm);
    CHECK(app.document().scene() == edited);
    app.apply(action::Answer::yes);
    CHECK(app.document().origin().example == 1U);
}

TEST_CASE("a link from a stand-in holds that scene and not the user's") {
    const App app;
    const Scene edited = edit_stand_in(app);
    app.apply(ShareCommand::copy_link);
    const App other;
    other.apply(action::OpenLink{app.session().take_clipboard_request().copy.value()});
    CHECK(have_same_shapes(users_document(other).scene(), edited));
    CHECK(other.workspace().documents().size() == 1);
}
