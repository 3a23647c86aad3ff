// XML through pugixml, with errors that name their place. Nothing outside the text is ever read.
#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "app/io/source.hpp"

namespace hitlab {

struct XmlRoot {
    std::string_view name{};  ///< Without a namespace prefix. Empty if there is no element.
    std::string_view attributes{};
};

/// The first element, found without parsing the rest.
XmlRoot root_of_xml(std::string_view text);

/// "svg:path" gives "path".
std::string_view local_name(std::string_view name);

/// Asking for what is not there, or is of the wrong type, throws a FileError that points here.
class XmlElement {
public:
    XmlElement(const Source& source, pugi::xml_node node) : source_(&source), node_(node) {}

    [[nodiscard]] pugi::xml_node node() const { return node_; }
    [[nodiscard]] std::string_view name() const { return local_name(node_.name()); }
    [[nodiscard]] std::size_t offset() const;

    [[nodiscard]] std::optional<std::string_view> find(const char* attribute) const;

    /// For a value that is kept, and so has to be UTF-8. Empty if there is none.
    [[nodiscard]] std::string text(const char* attribute) const;

    /// Within the range of coordinates.
    [[nodiscard]] double number(const char* attribute, double otherwise = 0) const;

    [[nodiscard]] std::optional<XmlElement> child(const char* name) const;

    template <class Visit>
    void for_each_child(Visit visit) const {
        for (const pugi::xml_node child : node_.children()) {
            if (child.type() == pugi::node_element) visit(XmlElement(*source_, child));
        }
    }

    [[noreturn]] void fail(const Text& cause) const;

    /// Says what is wrong with the value of an attribute or a property.
    [[noreturn]] void fail(std::string_view attribute, const Text& cause) const;

private:
    const Source* source_;
    pugi::xml_node node_;
};

class XmlDocument {
public:
    /// Takes several elements at the top too. Throws FileError, also for outside style sheets, and
    /// for entities that do more than name a namespace. The source must outlive the document.
    explicit XmlDocument(const Source& source);

    /// What holds the elements at the top.
    [[nodiscard]] XmlElement top() const { return {source_, document_.root()}; }

    [[nodiscard]] XmlElement root() const { return {source_, document_.document_element()}; }

    /// Every element, in the order of the text, at any depth.
    template <class Visit>
    void for_each_element(Visit visit) const {
        document_.find_node([&](pugi::xml_node node) {
            if (node.type() == pugi::node_element) visit(XmlElement(source_, node));
            return false;
        });
    }

private:
    const Source& source_;
    pugi::xml_document document_;
};

}  // namespace hitlab
