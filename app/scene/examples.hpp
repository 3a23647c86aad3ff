// The built-in scenes.
#pragma once

#include <cstddef>
#include <vector>

#include "app/base/translator.hpp"
#include "app/scene/scene.hpp"

namespace hitlab {

struct Example {
    Text title{};
    Text invitation{};  ///< Something to try.
    Scene scene{};
    bool is_microscopic = false;  ///< It is meant to be seen through the microscope.
    bool is_about_rules = false;  ///< It opens with the border rules in sight.
};

/// The first is the one that the program starts with. The shapes are named in the given language.
std::vector<Example> examples(const Translator& words);

}  // namespace hitlab
