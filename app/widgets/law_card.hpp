// A law, set large: in words, in symbols, and with the picture's numbers.
#pragma once

#include "app/explain/ideas/laws.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

/// The numbers are left out while the answer is hidden. The pointer lights a quantity.
void law_card(Ui& ui, const Statement& statement);

}  // namespace hitlab
