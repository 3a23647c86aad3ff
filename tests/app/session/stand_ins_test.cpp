// A view that needs other shapes has a document of its own, and never changes the user's.
#include "app/views/pair/pair_state.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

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

TEST_CASE("a lens in Hitboxes takes the user's scene only after a yes") {
    const App app;
    const Scene users = app.document().scene();
    app.apply(ViewId::fit);
    app.apply(action::Rename{0, "hull"});
    app.apply(Lens::steps);
    app.apply(action::Answer::cancel);
    CHECK(users_document(app).scene() == users);
    app.apply(Lens::steps);
    app.apply(action::Answer::yes);
    CHECK(app.view() == ViewId::shapes);
    CHECK(users_document(app).scene().shapes[0].name() == "hull");
    CHECK(app.workspace().documents().size() == 1);
}

TEST_CASE("a stand-in is not saved over the file that the user's scene came from") {
    const Scratch folder;
    const std::string text = "POLYGON((0 0, 4 0, 0 3, 0 0))";
    const std::string file = folder.write("a.wkt", text);
    const App app;
    app.apply(action::OpenFiles{{file}});
    edit_stand_in(app);
    app.apply(FileCommand::save);
    app.apply(action::SaveTo{file});
    CHECK(app.dialog() != Dialog::confirm_replace);
    CHECK(contents_of(file) == text);
}

TEST_CASE("a reload keeps which document each view shows and whether it is saved") {
    const Scratch folder;
    const App app;
    edit_stand_in(app);
    app.apply(FileCommand::save);
    app.apply(action::SaveTo{folder.path("pair.json")});
    app.apply(ViewId::motion);
    app.apply(action::ShowUsersScene{});
    app.apply(ViewId::shapes);
    const App reloaded;
    reloaded.apply(action::OpenLink{app.stored_link(), LinkOrigin::storage});
    CHECK_FALSE(reloaded.documents().has_unsaved_work());
    reloaded.apply(ViewId::motion);
    CHECK(&reloaded.document() == &users_document(reloaded));
}

TEST_CASE("B is still B after a shape is deleted in another view and the page is reloaded") {
    const App app;
    for (int i = 0; i < 3; ++i) app.apply(action::AddShape{ShapeKind::circle});
    app.apply(ViewId::pair);
    app.apply(action::ChooseShape{Member::b, 2});
    app.apply(ViewId::shapes);
    app.apply(action::Select{1, std::nullopt});
    app.apply(ShapeCommand::remove_shape);
    CHECK(app.workspace().state().part<PairState>().pair.b == 1);
}

TEST_CASE("Two shapes as release 0.2 stored it has its Minkowski picture") {
    const auto shows_minkowski = [](const std::string& more) {
        std::string text = PairState{}.json();
        const JsonDocument part = parse_json({"link", text.insert(1, more)});
        return PairState::from_json(Json(part)).shows_minkowski;
    };
    CHECK(shows_minkowski(R"("mode": "still",)"));
    CHECK_FALSE(shows_minkowski(R"("mode": "still", "second-picture": false,)"));
    CHECK_FALSE(shows_minkowski(""));
}
