// The text of --help.
#pragma once

#include <string>

#include "app/text/words.hpp"

namespace hitlab {

std::string program_help(const Words& words);
std::string classify_help(const Words& words);
std::string overlap_help(const Words& words);

}  // namespace hitlab
