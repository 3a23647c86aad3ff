#include "app/io/xml/xml.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/scene/limits.hpp"
#include "app/scene/vocabulary.hpp"
#include "core/geometry/vec2.hpp"

namespace hitlab {
namespace {

Text cause_of(pugi::xml_parse_status status) {
    switch (status) {
        case pugi::status_end_element_mismatch:
            return tr("a tag is never closed, or is closed by another");
        case pugi::status_bad_attribute:
            return tr("this attribute is not valid XML; is a quote missing?");
        case pugi::status_out_of_memory: return tr("there is not enough memory to read it");
        default: return tr("this is not valid XML");
    }
}

/// pugixml leaves a reference to a declared entity as it is written.
bool has_reference(std::string_view text) {
    for (std::size_t at = 0; (at = text.find('&', at)) != std::string_view::npos;) {
        const std::size_t end = text.find_first_of("; &\n", ++at);
        if (end != std::string_view::npos && end > at && text[end] == ';') return true;
    }
    return false;
}

/// Illustrator names its namespaces by entities, and uses them in its metadata. Those change no
/// shape.
bool uses_entities(const pugi::xml_document& document) {
    const auto uses_one = [](pugi::xml_node node) {
        if (node.type() == pugi::node_pcdata) return has_reference(node.value());
        return !node.find_attribute([](pugi::xml_attribute attribute) {
                        const std::string_view name = attribute.name();
                        return !name.starts_with("xmlns") && name != "requiredExtensions" &&
                               has_reference(attribute.value());
                    })
                    .empty();
    };
    const auto matters = [&](pugi::xml_node node) {
        if (!uses_one(node)) return false;
        for (int depth = 0; !node.empty() && depth < 16; node = node.parent(), ++depth) {
            if (local_name(node.name()) == "metadata") return false;
        }
        return true;
    };
    return !document.find_node(matters).empty();
}

}  // namespace

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

XmlRoot root_of_xml(std::string_view text) {
    constexpr std::size_t farthest = 1 << 20;
    text = text.substr(0, farthest);
    // Declarations start with <? or <!, and so do those inside a DOCTYPE.
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(at + 1);
        if (tag.starts_with("!--")) {
            at = text.find("-->", at);
        } else if (tag.starts_with('?') || tag.starts_with('!')) {
            ++at;
        } else {
            const std::string_view name = tag.substr(0, tag.find_first_of(" \t\n/>"));
            return {local_name(name), tag.substr(name.size(), tag.find('>') - name.size())};
        }
    }
    return {};
}

std::size_t XmlElement::offset() const {
    // pugixml gives the offset of the name, which follows the bracket.
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(node_.offset_debug() - 1, 0));
}

std::optional<std::string_view> XmlElement::find(const char* attribute) const {
    const pugi::xml_attribute found = node_.attribute(attribute);
    return found.empty() ? std::nullopt : std::optional<std::string_view>(found.value());
}

std::string XmlElement::text(const char* attribute) const {
    const std::string_view value = find(attribute).value_or("");
    if (!is_utf8(value)) fail(attribute, bad_text());
    return std::string(value);
}

double XmlElement::number(const char* attribute, double otherwise) const {
    const std::optional<std::string_view> value = find(attribute);
    if (!value) return otherwise;
    const std::optional<double> number = parse_number(*value);
    if (!number) fail(attribute, tr("“{0}” is not a number", excerpt(text(attribute))));
    if (!in_range(*number)) fail(attribute, cause_of(Fault::out_of_range));
    return *number;
}

std::optional<XmlElement> XmlElement::child(const char* name) const {
    const pugi::xml_node found = node_.child(name);
    return found.empty() ? std::nullopt : std::optional(XmlElement(*source_, found));
}

void XmlElement::fail(const Text& cause) const {
    throw FileError(source_->name, tr("{0} ({1})", place_of(*source_, offset()), excerpt(name())),
                    cause);
}

void XmlElement::fail(std::string_view attribute, const Text& cause) const {
    fail(tr("{0}: {1}", excerpt(attribute), cause));
}

XmlDocument::XmlDocument(const Source& source) : source_(source) {
    const std::string& text = source.text;
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        SourcePlace{source, zero}.fail(bad_text());
    const auto values = std::ranges::count_if(text, [](char c) { return c == '<' || c == '='; });
    if (std::cmp_greater(values, max_xml_values))
        throw FileError(source.name, tr("more than the limit of {0} values", max_xml_values));

    const pugi::xml_parse_result result = document_.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_doctype | pugi::parse_pi,
        pugi::encoding_utf8);
    if (!result)
        SourcePlace{source, static_cast<std::size_t>(result.offset)}.fail(cause_of(result.status));

    for (const pugi::xml_node node : document_.children()) {
        const SourcePlace place{source, XmlElement(source, node).offset()};
        if (node.type() == pugi::node_doctype && contains_any(node.value(), {"<!ENTITY"}) &&
            uses_entities(document_))
            place.fail(tr("XML entities are not read; save the file without them"));
        if (node.type() == pugi::node_pi && std::string_view(node.name()) == "xml-stylesheet")
            place.fail(tr("the style sheet is in another file, and hitlab reads only this one"));
    }
}

}  // namespace hitlab
