// Students' names, compared as a teacher would compare them.
#pragma once

#include <string>

namespace hitlab {

/// Names sort by this key: Álvaro comes before Zoe, and Ñ between N and O.
std::string sorting_key(const std::string& name);

/// Names with the same key are probably one student's. It takes no notice of case, accents,
/// punctuation or the order of the words, so “GARCÍA, Jose” has the key of “José García”.
std::string likeness_key(const std::string& name);

}  // namespace hitlab
