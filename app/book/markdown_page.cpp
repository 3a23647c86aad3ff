#include "app/book/markdown_page.hpp"

#include <cmark-gfm.h>
#include <fmt/format.h>
#include <algorithm>
#include <memory>

#include "app/base/assets.hpp"
#include "app/book/code_html.hpp"
#include "app/explain/listings/listing.hpp"
#include "app/io/file_error.hpp"
#include "app/render/figure/figure.hpp"
#include "app/render/figure/page.hpp"
#include "app/session/figures/figure_html.hpp"
#include "app/session/figures/figure_link.hpp"
#include "app/session/figures/live_figure.hpp"

namespace hitlab {

namespace {

/// A still is scaled to its column, so this is between a phone's width and a desk's.
constexpr Vec2 still_size{560, 340};

std::string_view or_empty(const char* text) { return text != nullptr ? text : ""; }

/// Null unless the paragraph holds nothing but an image, which is how Markdown asks for a figure.
cmark_node* lone_image_in(cmark_node* paragraph) {
    cmark_node* first = cmark_node_first_child(paragraph);
    return first != nullptr && cmark_node_get_type(first) == CMARK_NODE_IMAGE &&
                   cmark_node_next(first) == nullptr
               ? first
               : nullptr;
}

class PageWriter {
public:
    PageWriter(const Source& source, const PageContext& context)
        : source_(source), context_(context) {}

    WrittenPage write() {
        const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
            cmark_parse_document(source_.text.data(), source_.text.size(), CMARK_OPT_DEFAULT),
            &cmark_node_free);
        // What comes before the first figure is about that figure.
        for (cmark_node* node = cmark_node_first_child(root.get());
             node != nullptr && current_.empty(); node = cmark_node_next(node)) {
            cmark_node* image =
                cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH ? lone_image_in(node) : nullptr;
            const std::string_view url =
                image != nullptr ? or_empty(cmark_node_get_url(image)) : "";
            if (url.starts_with("figure:")) current_ = url.substr(url.find(':') + 1);
        }
        page_.sections.emplace_back();
        page_.body = children(root.get());
        line_ = 1;
        if (page_.title.empty()) fail(tr("a page starts with its title, after a #"));
        for (const auto& [name, used] : stills_) {
            line_ = used.first_line;
            if (!used.is_shown) fail(tr("the figure “{0}” is spoken of, but never shown", name));
        }
        return std::move(page_);
    }

private:
    struct Still {
        std::unique_ptr<LiveFigure> figure;
        Law law = nullptr;
        std::string svg{};
        int first_line = 0;
        bool is_shown = false;
    };

    [[noreturn]] void fail(const Text& cause) const {
        throw FileError(source_.name, tr("line {0}", line_), cause);
    }

    [[noreturn]] void fail_unknown(std::string_view given, const Keys& known) const {
        fail(tr("unknown value \"{0}\"; {1}", excerpt(given), suggestion(given, known)));
    }

    Still& still(const std::string& name) {
        if (const auto made = stills_.find(name); made != stills_.end()) return made->second;
        const auto found = context_.figures.find(name);
        Keys names;
        for (const auto& each : context_.figures) names.push_back(each.first);
        if (found == context_.figures.end()) fail_unknown(name, names);
        ScreenState screen = found->second.screen;
        if (const SharedLesson& lender = found->second.lender)
            screen.scene.shapes = renamed(screen.scene.shapes, *lender, context_.words);
        Still made{std::make_unique<LiveFigure>(screen, context_.words, still_size),
                   found->second.law};
        made.svg = made.figure->svg(Medium::figure);
        made.first_line = line_;
        return stills_.emplace(name, std::move(made)).first->second;
    }

    /// "name.what" is of that figure, and "what" of the last one shown.
    [[nodiscard]] std::pair<std::string, std::string> figure_and_rest(std::string_view text) const {
        const std::size_t dot = text.find('.');
        if (dot == std::string_view::npos) return {current_, std::string(text)};
        return {std::string(text.substr(0, dot)), std::string(text.substr(dot + 1))};
    }

    std::string value(std::string_view placeholder) {
        const auto [name, measure] = figure_and_rest(placeholder);
        const std::string braced = "{" + measure + "}";
        if (find_unknown_placeholder(braced))
            fail(tr("unknown measure “{0}”; {1}", excerpt(measure),
                    suggestion(measure, measure_ids())));
        const LiveFigure& figure = *still(name).figure;
        const std::string text = filled({{{"en", braced}}}, figure.situation(), figure.words());
        if (text == "–") fail(tr("the figure “{0}” has no value for “{1}”", name, measure));
        page_.sections.back().text += text;
        return fmt::format(
            R"(<span class="hl-value{}" data-figure="figure-{}" data-measure="{}">{}</span>)",
            measure == "reason" ? " hl-reason" : "", escaped(name), escaped(measure),
            escaped(text));
    }

    std::string text_with_values(std::string_view text) {
        std::string html;
        while (true) {
            const std::size_t open = text.find('{');
            html += escaped(text.substr(0, open));
            page_.sections.back().text += text.substr(0, open);
            if (open == std::string_view::npos) return html;
            const std::size_t close = text.find('}', open);
            if (close == std::string_view::npos) fail(tr("a brace is never closed"));
            html += value(text.substr(open + 1, close - open - 1));
            text.remove_prefix(close + 1);
        }
    }

    std::string colored_words(cmark_node* node, std::string_view target) {
        const auto [name, id] = figure_and_rest(target);
        const std::optional<WordColor> color = word_color_ids.find(id);
        if (!color) fail_unknown(id, Keys(word_color_ids.all.begin(), word_color_ids.all.end()));
        const std::string& svg = still(name).svg;
        if (std::ranges::none_of(roles_of(*color), [&](Role role) {
                return contains_any(svg, {css_property_of(role) + ")"});
            }))
            fail(tr("the figure “{0}” has nothing {1} in it", name, id));
        return fmt::format(
            R"(<span class="hl-word hl-{1}" data-figure="figure-{0}" data-color="{1}">{2}</span>)",
            escaped(name), id, children(node));
    }

    std::string link(cmark_node* node) {
        const std::string_view url = or_empty(cmark_node_get_url(node));
        if (url.starts_with("color:")) return colored_words(node, url.substr(url.find(':') + 1));
        std::string address(url);
        if (!url.starts_with("https://")) {
            const std::string_view id = url.substr(0, url.rfind(".md"));
            if (!url.ends_with(".md") || !context_.pages.contains(id))
                fail(tr("the link “{0}” leads nowhere; {1}", excerpt(url),
                        suggestion(id, Keys(context_.pages.begin(), context_.pages.end()))));
            address = std::string(id) + ".html";
        }
        return fmt::format(R"(<a href="{}">{}</a>)", escaped(address), children(node));
    }

    std::string figure(const std::string& name, cmark_node* caption) {
        Still& shown = still(name);
        if (std::exchange(shown.is_shown, true)) fail(tr("the figure “{0}” is shown twice", name));
        current_ = name;
        // Setting up a figure that has a clock runs that for a while, which a link cannot ask for.
        const ScreenState screen =
            shown.figure->can_run() ? shown.figure->state() : shown.figure->start();
        const auto law = std::ranges::find(all_laws(), shown.law, &NamedLaw::state);
        return fmt::format(
                   R"(<figure><hitlab-figure id="figure-{}" state="{}" formula="{}" program="{}"><div class="hl-stage">{}</div><div class="hl-bar"></div></hitlab-figure><figcaption>{}</figcaption></figure>)",
                   escaped(name), figure_link(screen, context_.words),
                   law != all_laws().end() ? law->id : "", escaped(context_.program_address),
                   shown.svg, children(caption)) +
               "\n";
    }

    std::string formula(const std::string& name) {
        const Still& of = still(name);
        const std::optional<Statement> statement = of.figure->statement(of.law);
        if (!statement) fail(tr("the figure “{0}” has no formula", name));
        return fmt::format(R"(<div class="hl-law" data-figure="figure-{}">{}</div>)", escaped(name),
                           statement_html(statement, context_.words)) +
               "\n";
    }

    std::string listing(const std::string& name) {
        Keys names;
        for (const Asset& file : script_assets()) {
            if (file.name.ends_with(".js"))
                names.push_back(file.name.substr(0, file.name.rfind('.')));
        }
        if (std::ranges::count(names, name) == 0) fail_unknown(name, names);
        return listing_html(listing_of(name, context_.words).text(), CodeLanguage::js,
                            context_.words);
    }

    std::string inclusion(cmark_node* image) {
        const std::string_view url = or_empty(cmark_node_get_url(image));
        const std::string_view kind = url.substr(0, url.find(':'));
        const std::string name(url.substr(std::min(kind.size() + 1, url.size())));
        page_.parts.emplace_back(url, line_);
        if (kind == "figure") return figure(name, image);
        if (kind == "formula") return formula(name);
        if (kind == "listing") return listing(name);
        if (kind == "program" && !page_.task) {
            page_.task = code_task_ids.find(name);
            if (!page_.task)
                fail_unknown(name, Keys(code_task_ids.all.begin(), code_task_ids.all.end()));
            return program_html(*page_.task, context_.words);
        }
        const std::optional<std::string> list =
            kind == "list" ? context_.list_named(name) : std::nullopt;
        if (!list)
            fail(
                tr("expected a figure, a formula, a listing or the one program, as in "
                   "![](figure:name)"));
        return *list;
    }

    std::string heading(cmark_node* node) {
        const int level = cmark_node_get_heading_level(node);
        if ((level == 1) != page_.title.empty())
            fail(tr("a page starts with its title, after a #"));
        if (level > 1) page_.sections.push_back({"part-" + std::to_string(page_.sections.size())});
        const std::string html = children(node);
        PageSection& section = page_.sections.back();
        section.heading = std::exchange(section.text, {});
        if (level == 1) page_.title = section.heading;
        return level == 1
                   ? "<h1>" + html + "</h1>\n"
                   : fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", level, section.anchor, html);
    }

    std::string paragraph(cmark_node* node) {
        cmark_node* image = lone_image_in(node);
        const std::string html =
            image != nullptr ? inclusion(image) : "<p>" + children(node) + "</p>\n";
        std::string& text = page_.sections.back().text;
        text += ' ';
        if (page_.first_sentence.empty())
            page_.first_sentence = trimmed(text.substr(0, text.find(". ") + 1));
        return html;
    }

    std::string element(cmark_node* node) {
        const cmark_node_type type = cmark_node_get_type(node);
        const std::string_view literal = or_empty(cmark_node_get_literal(node));
        const auto within = [&](std::string_view tag) {
            return fmt::format("<{0}>{1}</{0}>", tag, children(node));
        };
        if ((type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK)
            line_ = cmark_node_get_start_line(node);
        switch (type) {
            case CMARK_NODE_HEADING: return heading(node);
            case CMARK_NODE_PARAGRAPH: return paragraph(node);
            case CMARK_NODE_LIST:
                return within(cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? "ol" : "ul");
            case CMARK_NODE_ITEM: return within("li");
            case CMARK_NODE_BLOCK_QUOTE:
                return "<details>" +
                       text_element("summary", context_.words(tr("Show the answer"))) +
                       children(node) + "</details>";
            case CMARK_NODE_EMPH: return within("em");
            case CMARK_NODE_STRONG: return within("strong");
            case CMARK_NODE_LINK: return link(node);
            case CMARK_NODE_TEXT: return text_with_values(literal);
            case CMARK_NODE_CODE:
                page_.sections.back().text += literal;
                return text_element("code", literal);
            case CMARK_NODE_SOFTBREAK:
            case CMARK_NODE_LINEBREAK: ++line_; return text_with_values(" ");
            default:
                fail(
                    tr("a page has no HTML, rules or code of its own, and a figure has a paragraph "
                       "to itself"));
        }
    }

    std::string children(cmark_node* parent) {
        std::string html;
        for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
             node = cmark_node_next(node))
            html += element(node);
        return html;
    }

    const Source& source_;
    const PageContext& context_;
    WrittenPage page_;
    std::map<std::string, Still> stills_;
    std::string current_;  ///< The figure that the text is about.
    int line_ = 1;
};

}  // namespace

WrittenPage write_page(const Source& source, const PageContext& context) {
    return PageWriter(source, context).write();
}

}  // namespace hitlab
