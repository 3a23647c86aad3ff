// One line of a card's working.
#include <algorithm>
#include <array>
#include <cmath>
#include "app/base/numbers.hpp"
#include "app/render/quantities.hpp"
#include "app/widgets/terms.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

void write_term(Ui& ui, const Box& box, std::string_view piece, const Term& term) {
    if (is_quantity(term.role) && term.role == ui.lit) ui.fill(box, Role::glow);
    ui.write(box.min, piece, Face::mono, term.role);
    if (term.role == Role::muted && piece.size() > 4)
        link_term(ui,
                  {box.min + Vec2{piece.starts_with(' ') ? ui.measure(" ", Face::mono).x : 0, 0},
                   box.max},
                  piece);
    if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(im(box.min), im(box.max))) return;
    if (is_quantity(term.role)) ui.pointed = term.role;
    if (term.value && std::isfinite(*term.value)) show_tip(ui, all_digits(*term.value), Face::mono);
}

/// A word of a formula with the space before it. A point in brackets counts as one word.
struct FormulaPiece {
    std::string_view text;
    const Term* term;
    double width;
};

std::vector<FormulaPiece> pieces_of(const Ui& ui, const Formula& formula) {
    std::vector<FormulaPiece> pieces;
    for (const Term& term : formula) {
        for (std::string_view rest = term.text; !rest.empty();) {
            const std::size_t from = rest.find_first_not_of(' ');
            const std::size_t skip =
                rest.substr(std::min(from, rest.size())).starts_with('(') ? rest.find(')') : from;
            const std::string_view piece = rest.substr(0, rest.find(' ', skip));
            rest.remove_prefix(piece.size());
            pieces.push_back({piece, &term, ui.measure(piece, Face::mono).x});
        }
    }
    return pieces;
}

bool is_operator(const FormulaPiece& piece) {
    constexpr auto operators = std::to_array<std::string_view>(
        {" =", " ≈", " ≠", " <", " >", " ≤", " ≥", " +", " −", " /", " ·", " ×", " &", " →"});
    return std::ranges::count(operators, piece.text) > 0;
}

bool is_relation(const FormulaPiece& piece) {
    constexpr auto relations =
        std::to_array<std::string_view>({" =", " ≈", " ≠", " <", " >", " ≤", " ≥", " →"});
    return std::ranges::count(relations, piece.text) > 0;
}

/// Of a piece and those after it, up to the next at which a line could break.
double width_until(std::span<const FormulaPiece> pieces, bool (*can_break)(const FormulaPiece&)) {
    double width = pieces.front().width;
    for (std::size_t k = 1; can_break(pieces.front()) && k < pieces.size() && !can_break(pieces[k]);
         ++k)
        width += pieces[k].width;
    return width;
}

}  // namespace

/// Lines break before = or <. A sum is broken only if it is longer than a whole line.
void formula_line(Ui& ui, const Formula& formula) {
    const double width = ui.room();
    const double line_height = ui.measure("", Face::mono).y + ui.px(1);
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const std::vector<FormulaPiece> pieces = pieces_of(ui, formula);
    std::string text;
    Vec2 at;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const FormulaPiece& piece = pieces[i];
        const std::span<const FormulaPiece> rest = std::span(pieces).subspan(i);
        const double whole_side = width_until(rest, is_relation);
        const double needed = is_relation(piece) && whole_side + ui.px(8) <= width
                                  ? whole_side
                                  : width_until(rest, is_operator);
        if (at.x > ui.px(8) && at.x + needed > width) at = {ui.px(8), at.y + line_height};
        write_term(ui, {corner + at, corner + at + Vec2{piece.width, line_height}}, piece.text,
                   *piece.term);
        at.x += piece.width;
        text += piece.text;
    }
    ui.record_text(text, place({width, at.y + line_height}));
}

}  // namespace hitlab
