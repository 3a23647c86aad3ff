// Writing JSON from values that are JSON already.
#pragma once

#include "app/io/json/json.hpp"

namespace hitlab {

class ObjectText {
public:
    ObjectText& add(std::string_view key, const std::string& json) {
        members_.append(members_.empty() ? "" : ",")
            .append(json_string(key))
            .append(":")
            .append(json);
        return *this;
    }
    ObjectText& add_string(std::string_view key, std::string_view text) {
        return add(key, json_string(text));
    }
    /// A flag that is false is left out.
    ObjectText& add_flag(std::string_view key, bool value) {
        return value ? add(key, "true") : *this;
    }
    [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }

private:
    std::string members_;
};

/// The value written out again, without its layout and its comments.
std::string json_text(const Json& json);

/// The same for an object, to which the keys that are left out can then be added anew.
ObjectText members_except(const Json& object, std::span<const std::string_view> keys);

/// `write` gives an item's JSON.
template <class Items, class Write>
std::string list_text(const Items& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) text.append(text.size() > 1 ? ", " : "").append(write(item));
    return text += ']';
}

}  // namespace hitlab
