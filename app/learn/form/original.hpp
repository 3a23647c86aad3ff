// What a lesson file had that the form has no field for: other languages, drawings, reasons for
// wrong choices. It is written back as it was, around whatever the teacher has edited.
#pragma once

#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/learn/phrase_reader.hpp"
#include "app/scene/code_work.hpp"

namespace hitlab {

/// A value that the original may not have.
using OriginalValue = std::optional<Json>;

/// The parsed original of a draft or of one of its steps.
class Original {
public:
    explicit Original(const SharedText& text);
    Original(const Original&) = delete;
    Original& operator=(const Original&) = delete;

    [[nodiscard]] Json root() const { return Json(document_); }

private:
    Source source_;
    JsonDocument document_;
};

OriginalValue member_of(const OriginalValue& object, std::string_view key);
ObjectText other_members(const OriginalValue& object, const Keys& rewritten);

/// Turns the phrases of a lesson file into the texts of the form's fields, and back.
struct FormLanguage {
    std::string code;

    /// In this language if the phrase has it, and else in any.
    [[nodiscard]] std::string text_of(const OriginalValue& phrase,
                                      Braces braces = Braces::placeholders) const;

    /// The phrase with `typed` in place of that text. What is typed is all text, so no brace in it
    /// starts a measure, unless the phrase already had one that did.
    [[nodiscard]] std::string json_with(std::string_view typed, const OriginalValue& phrase,
                                        Braces braces = Braces::placeholders) const;
};

}  // namespace hitlab
