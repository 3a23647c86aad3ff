#include "app/io/svg/svg_document.hpp"

namespace hitlab {
namespace {

std::string_view prefix_of(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.substr(0, name.find(':') + 1);
}

bool defines_clear_variable(std::string_view text) {
    constexpr std::size_t longest = 100;
    for (std::size_t at = text.find("--"); at != std::string_view::npos;
         at = text.find("--", at + 2)) {
        std::string_view declaration = text.substr(at, longest);
        declaration = declaration.substr(0, declaration.find_first_of(";}\"'!>"));
        const std::size_t colon = declaration.find(':');
        if (colon != std::string_view::npos &&
            !shows(paint_of(trimmed(declaration.substr(colon + 1)))))
            return true;
    }
    return false;
}

}  // namespace

SvgDocument::SvgDocument(const Source& source)
    : xml_(source),
      prefix_(prefix_of(xml_.root().node())),
      has_clear_variable_(defines_clear_variable(source.text)) {
    xml_.for_each_element([&](const XmlElement& element) {
        if (const auto id = element.find("id")) by_id_.emplace(*id, element);
        if (element.name() == "style" && is_svg(element)) sheet_.add(element);
        if (element.name() == "link" && element.find("rel") == "stylesheet")
            element.fail(tr("the style sheet is in another file, and hitlab reads only this one"));
    });
}

bool SvgDocument::is_svg(const XmlElement& element) const {
    return is_one_of(prefix_of(element.node()), {"", "svg:", prefix_});
}

std::optional<XmlElement> SvgDocument::resolve(std::string_view reference,
                                               const XmlElement& from) const {
    if (reference.starts_with("url(")) reference = reference.substr(4, reference.find(')') - 4);
    reference = trimmed(reference);
    if (reference.size() > 1 && (reference[0] == '"' || reference[0] == '\''))
        reference = reference.substr(1, reference.size() - 2);
    if (reference.empty()) return std::nullopt;
    if (!reference.starts_with('#'))
        from.fail(
            tr("“{0}” is in another file, and hitlab reads only this one", excerpt(reference)));
    const auto found = by_id_.find(reference.substr(1));
    return found == by_id_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<XmlElement> SvgDocument::target_of(const XmlElement& use) const {
    if (const auto plain = use.find("href")) return resolve(*plain, use);
    for (const pugi::xml_attribute attribute : use.node().attributes()) {
        if (local_name(attribute.name()) == "href") return resolve(attribute.value(), use);
    }
    return std::nullopt;
}

}  // namespace hitlab
