// The JavaScript listings, run beside the library and beside the mistakes.
#include "app/base/assets.hpp"
#include "app/base/numbers.hpp"
#include "app/base/rng.hpp"
#include "app/base/strings.hpp"
#include "app/explain/listings/listing.hpp"
#include "app/explain/listings/tokens.hpp"
#include "app/explain/mask_explanation.hpp"
#include "app/explain/mistakes/mistake_check.hpp"
#include "app/explain/point_explanation.hpp"
#include "app/explain/steps/source_lines.hpp"
#include "app/grading/grades.hpp"
#include "app/grading/mistake_match.hpp"
#include "app/grading/tasks.hpp"
#include "app/kinds/kind.hpp"
#include "app/scene/examples.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/textbook/bounce.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/masks.hpp"

using namespace hitlab;

namespace {

/// Runs an expression after a listing.
bool holds_after(const Listing& listing, const std::string& expression) {
    Script script(listing.text() + "const question = () => " + expression + ";");
    script.choose_function("question");
    return std::get<bool>(script.call({}));
}

Geometry small_shape(Rng& rng, ShapeKind kind) {
    const auto point = [&] { return rng.point(-4, 4); };
    const auto ring = [&] { return Ring{point(), point(), point(), point(), point()}; };
    switch (kind) {
        case ShapeKind::circle: return Circle{point(), 1.0 * rng.between(0, 5)};
        case ShapeKind::rectangle: return Rectangle{point(), point()};
        case ShapeKind::rotated_rectangle:
            return RotatedRectangle{point() + Vec2{0.1, 0.23}, rng.point(1, 6),
                                    1.0 * rng.between(-400, 400)};
        case ShapeKind::triangle: return Triangle{{point(), point(), point()}};
        case ShapeKind::capsule: return Capsule{{point(), point()}, rng.between(0, 3) + 0.123};
        case ShapeKind::polygon: break;
    }
    if (rng.one_in(2)) return Polygon{{Part{{ring()}}}};
    return Polygon{{Part{{ring(), ring()}}}, rng.among({FillRule::even_odd, FillRule::non_zero})};
}

std::string mask_literal(const Mask& mask) {
    std::string rows;
    for (int y = 0; y < mask.height(); ++y) {
        rows += "0b";
        for (int x = mask.width(); x-- > 0;) rows += mask.is_solid({x, y}) ? '1' : '0';
        rows += "n,";
    }
    return "{width: " + std::to_string(mask.width()) +
           ", height: " + std::to_string(mask.height()) + ", rows: [" + rows + "]}";
}

}  // namespace

TEST_CASE("each kind's listing agrees with the library on small whole numbers, border and all") {
    Rng rng(15);
    int on_border = 0;
    for (int round = 0; round < 240; ++round) {
        const Shape shape{small_shape(rng, rng.among(all_kinds()))};
        const Listing listing = listing_of(kind_for(shape).listing(shape.geometry), Translator());
        Script script(listing.text());
        script.choose_function(listing.function());
        for (int i = 0; i < 60; ++i) {
            const Vec2 p = rng.point(-5, 5);
            ArgumentList arguments = kind_for(shape).listing_calls(shape.geometry).at(0);
            arguments.insert(arguments.begin(), argument_of(p));
            on_border += static_cast<int>(locate(shape, p) == Location::border);
            if (std::get<bool>(script.call(arguments)) != contains(shape, p))
                FAIL(listing.function() << literal_of({arguments}));
        }
    }
    CHECK(on_border > 300);
}

TEST_CASE("the listings of the other steps give the library's answers") {
    const Translator words;
    const auto holds = [&](std::string_view name, const std::string& expression) {
        return holds_after(listing_of(name, words), expression);
    };
    const Vec2 local = Frame({{2, 0.5}, 30, {1, 2}}).to_local({4, 5}).local;
    CHECK(holds("local-space",
                "((a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-12)(toLocal({x: 4, y: 5}, {x: 1, "
                "y: 2}, 30, {x: 2, y: 0.5}), " +
                    literal_of(argument_of(local)) + ")"));
    CHECK(holds("tolerance",
                "[locate(true, 0.5, 0.5), locate(true, 1, 0.5), locate(false, 1, 0.5)].join() === "
                "'border,inside,outside'"));
    CHECK(holds(
        "distance",
        "signedDistance({x: 3, y: 2}, [{x: 1, y: 2}, {x: 3, y: 1}, {x: 3, y: 4}], true) === -1"));
    const std::string box = "{x: 1, y: 1}, {minX: 0, minY: 0, maxX: 1, maxY: 1}, () => false";
    CHECK_FALSE(holds("broad-phase", "hitTest(" + box + ")"));
    CHECK(holds_after(bare_listing("broad-phase", "box-only", words), "hitTest(" + box + ")"));
    const std::string square =
        "(q) => { const far = Math.max(Math.abs(q.x), Math.abs(q.y)); return far < 1 ? 'inside' : "
        "far > 1 ? 'outside' : 'border'; }";
    for (const BorderRule rule : {BorderRule::closed, BorderRule::open, BorderRule::half_open}) {
        for (const Vec2 p : {Vec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, 1}, {0, 0}})
            CHECK(holds("rule", "isHit(" + literal_of(argument_of(p)) + ", '" +
                                    std::string(rule_ids[rule]) + "', " + square + ")") ==
                  contains({Rectangle{{-1, -1}, {2, 2}}}, p, rule));
    }
}

TEST_CASE("a mistake's listing gives the mistake's answers") {
    for (const CodeTask task : all_code_tasks()) {
        for (const NamedMistake& named : type_of(task).mistakes) {
            if (type_of(task).answer > AnswerKind::relation ||
                listing_with(named.id) != code_task_ids[task])
                continue;
            const Mistake mistake = find_mistake(named.id).value();
            Submission submission(
                task, {starter_source(task, starter_from(id_of(mistake)), Translator())});
            const auto differences =
                std::ranges::count_if(cases_of(task), [&](const TaskCase& each) {
                    submission.script().refill();
                    return !agrees(submission.answer(each.input),
                                   mistaken_answer(mistake, each.input));
                });
            CAPTURE(id_of(mistake));
            CHECK(differences == 0);
        }
    }
}

TEST_CASE("the listing of two masks agrees with the library and with its mistakes") {
    Rng rng(4);
    for (int round = 0; round < 60; ++round) {
        const auto sparse = [&] {
            return mask_where(rng.among({20, 100}), 4, [&](int, int) { return rng.one_in(9); });
        };
        const Mask a = sparse();
        const Mask b = sparse();
        const Pixel at{rng.between(-110, 110), rng.between(-4, 4)};
        const std::string call = "masksCollide(" + mask_literal(a) + ", " + mask_literal(b) + ", " +
                                 std::to_string(at.x) + ", " + std::to_string(at.y) + ")";
        CHECK(holds_after(listing_of("masks", Translator()), call) == collide(a, b, at));
        for (const std::string_view bug : bugs_of("masks")) {
            CAPTURE(bug, call);
            CHECK(holds_after(bare_listing("masks", bug, Translator()), call) ==
                  says_hit(find_mistake(bug).value(), a, b, at));
        }
    }
}

TEST_CASE("a mistake differs from its listing in a few lines") {
    for (const Mistake mistake : all_mistakes()) {
        const std::string_view id = id_of(mistake);
        const std::string wrong = bare_listing(listing_with(id), id, Translator()).text();
        const std::string right = bare_listing(listing_with(id), "", Translator()).text();
        const auto changed = std::ranges::count(
            side_by_side(split_lines(wrong), split_lines(right)), false, &DiffRow::alike);
        CAPTURE(id);
        CHECK((changed >= 1 && changed <= (mistake == Mistake::convex_test ? 4 : 2)));
    }
}

TEST_CASE("every step lights a line of a listing") {
    const auto check_steps = [](const Explanation& explanation) {
        for (std::size_t i = 0; i < explanation.step_count(); ++i) {
            const ListingPlace place = explanation.step(i, Translator()).place;
            const Listing listing = listing_of(place.listing, Translator());
            REQUIRE_FALSE(place.lines.empty());
            for (const LineValues& line : place.lines) {
                if (std::ranges::count(listing.lines, line.anchor, &ListingLine::anchor) != 1)
                    FAIL(place.listing << " has no line " << line.anchor);
            }
        }
    };
    Rng rng(6);
    for (int round = 0; round < 150; ++round) {
        const Shape shape{small_shape(rng, rng.among(all_kinds())),
                          rng.one_in(3) ? Transform{{2, 1}, 30, {1, 0}} : Transform{}};
        check_steps(PointExplanation({ShapeList({{"", shape}}), rng.point(-4, 4),
                                      rng.among({0.0, 0.5}), static_cast<BorderRule>(round % 3)},
                                     0));
    }
    check_steps(MaskExplanation(compare(sprites_of(Scene{}))));

    const PointExplanation circle({ShapeList({{"", {Circle{{0, 0}, 4}}}}), {3, 2}}, 0);
    CHECK(translated_code(circle.step(1, Translator()).place.lines.at(0).values,
                          Translator("es")) == "dx = 3, dy = 2");
}

TEST_CASE("every comment and function of a listing is translated") {
    for (const Asset& file : script_assets()) {
        if (!file.name.ends_with(".js") || is_one_of(file.name, {"prelude.js", "p5_helpers.js"}))
            continue;
        const std::string text =
            listing_of(file.name.substr(0, file.name.size() - 3), Translator()).text();
        std::string_view before;
        for (const Token& token : tokens_of(text)) {
            if (token.kind == TokenKind::space) continue;
            if (token.kind == TokenKind::comment || std::exchange(before, token.text) == "function")
                CHECK(translated_code(token.text, Translator("es")) != token.text);
        }
    }
}

TEST_CASE("the listings of vectors and of bouncing give the library's answers in each language") {
    const Translator words(GENERATE("en", "es"));
    const auto js = [](Vec2 p) { return literal_of(argument_of(p)); };
    const auto gives = [&](std::string_view name, const std::string& call, Vec2 expected) {
        return holds_after(listing_of(name, words),
                           "((a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-9)(" +
                               translated_code(call, words) + ", " + js(expected) + ")");
    };
    Rng rng(25);
    for (int round = 0; round < 10; ++round) {
        const Vec2 u = rng.point(1, 9);
        const Vec2 v = rng.point(-9, -1);
        const std::string both = js(u) + ", " + js(v);
        const Vec2 n = perpendicular(direction(v - u));
        CHECK(gives("vectors", "add(unit(between(" + both + ")), " + js(u) + ")",
                    direction(v - u) + u));
        CHECK(gives("dot", "((u, v) => ({x: dot(u, v), y: shadowOn(u, v)}))(" + both + ")",
                    {dot(u, v), dot(direction(u), v)}));
        CHECK(gives("normal", "normalOf(" + both + ")", n));
        CHECK(
            gives("normal", "{x: heightOver(" + both + ", {x: 0, y: 0}), y: 0}", {dot(-u, n), 0}));
        CHECK(gives("rotate", "rotate(" + js(u) + ", 37)", rotated(u, rotation_of(37))));
        CHECK(gives("bounce", "bounce(" + js(v) + ", " + js(direction(u)) + ", 0.5, 0.25)",
                    bounced(v, direction(u), {0.5, 0.25})));
        const Vec2 at = rng.point(-3, 5);
        const std::string b =
            "{x: " + exact_text(at.x) + ", y: " + exact_text(at.y) + ", width: 2, height: 1}";
        CHECK(
            holds_after(listing_of("grown-box", words),
                        translated_code(
                            "boxesCollide({x: 0, y: 0, width: 4, height: 3}, " + b + ")", words)) ==
            (relation(Shape{Rectangle{{0, 0}, {4, 3}}}, Shape{Rectangle{at, {2, 1}}}) !=
             Relation::apart));
    }
}
