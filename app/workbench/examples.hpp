// The built-in scenes.
#pragma once

#include <cstddef>
#include <vector>

#include "app/model/scene.hpp"
#include "app/text/words.hpp"
#include "app/workbench/commands.hpp"

namespace hitlab {

struct Example {
    Text title{};
    Text invitation{};  ///< Something to try.
    Scene scene{};
    std::optional<Lens> lens{};
};

/// The first is the one that the program starts with. The shapes are named in the given language.
std::vector<Example> examples(const Words& words);

}  // namespace hitlab
