#include "app/formats/json.hpp"

#include <algorithm>

namespace hitlab {
namespace {

Text name_of(JsonType type) {
    switch (type) {
        case JsonType::null: return std::string("null");
        case JsonType::boolean: return tr("true or false");
        case JsonType::number: return tr("a number");
        case JsonType::string: return tr("text in quotes");
        case JsonType::array: return tr("a list in [ ]");
        case JsonType::object: return tr("an object in { }");
    }
    return {};
}

}  // namespace

void Json::expect(JsonType type) const {
    if (!is(type)) fail(tr("expected {0}, but found {1}", name_of(type), name_of(token().type)));
}

bool Json::boolean() const {
    expect(JsonType::boolean);
    return token().number != 0;
}

double Json::number() const {
    expect(JsonType::number);
    return token().number;
}

const std::string& Json::string() const {
    expect(JsonType::string);
    return document_->strings[token().string];
}

std::vector<Json> Json::children() const {
    std::vector<Json> children;
    for (std::uint32_t at = index_ + 1; at < token().end; at = document_->tokens[at].end) {
        children.emplace_back(*document_, at);
    }
    return children;
}

std::vector<Json> Json::items() const {
    expect(JsonType::array);
    return children();
}

std::vector<JsonMember> Json::members() const {
    expect(JsonType::object);
    const std::vector<Json> all = children();
    std::vector<JsonMember> members;
    for (std::size_t i = 0; i < all.size(); i += 2) members.push_back({all[i], all[i + 1]});
    return members;
}

std::optional<Json> Json::find(std::string_view key) const {
    for (const JsonMember& member : members()) {
        if (member.key.string() == key && !member.value.is(JsonType::null)) return member.value;
    }
    return std::nullopt;
}

Json Json::at(std::string_view key) const {
    const std::optional<Json> value = find(key);
    if (!value) fail(tr("\"{0}\" is missing", key));
    return *value;
}

void Json::allow_only(std::span<const std::string_view> keys) const {
    std::vector<std::string_view> seen;
    for (const JsonMember& member : members()) {
        const std::string& key = member.key.string();
        if (std::ranges::find(keys, key) == keys.end()) {
            member.key.fail(tr("unknown key \"{0}\"; {1}", excerpt(key), suggestion(key, keys)));
        }
        if (std::ranges::find(seen, key) != seen.end()) {
            member.key.fail(tr("\"{0}\" is given twice", key));
        }
        seen.emplace_back(key);
    }
}

std::string Json::path() const {
    std::string path;
    for (Json at(*document_); at.index_ != index_;) {
        const std::vector<Json> all = at.children();
        const auto inner =
            std::ranges::find_if(all, [&](Json c) { return index_ < c.token().end; });
        const auto position = static_cast<std::size_t>(inner - all.begin());
        if (at.is(JsonType::array)) {
            path.append("[").append(std::to_string(position)).append("]");
        } else if (position % 2 == 1) {
            path.append(path.empty() ? "" : ".").append(excerpt(all[position - 1].string()));
        }
        at = *inner;
    }
    return path;
}

void Json::fail(const Text& cause) const {
    const Source& source = *document_->source;
    std::size_t offset = skip_json_blanks(source.text, token().offset);
    if (source.text[offset] == ',' || source.text[offset] == ':') {
        offset = skip_json_blanks(source.text, offset + 1);
    }
    const Text place = place_of(source, offset);
    const std::string keys = path();
    throw FileError(source.name, keys.empty() ? place : tr("{0} ({1})", place, keys), cause);
}

}  // namespace hitlab
