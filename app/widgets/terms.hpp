// Terms in a card's text. Each is underlined with dots, and a click opens its definition.
#pragma once

#include "app/widgets/ui.hpp"

namespace hitlab {

/// Makes text that has been written in a box a link, if it is a term. True under the pointer.
bool link_term(Ui& ui, const Box& box, std::string_view text);

/// A paragraph in which each term is a link, the first time that it appears.
void paragraph_with_terms(Ui& ui, std::string_view text, Face face = Face::small);

}  // namespace hitlab
