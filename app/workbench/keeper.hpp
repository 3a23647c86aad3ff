// The open document, and the questions that guard it: no work is lost without a yes.
#pragma once

#include <variant>

#include "app/workbench/action.hpp"
#include "app/workbench/document.hpp"

namespace hitlab {

enum class Dialog : std::uint8_t {
    none,
    open_file,
    save_file,
    confirm_replace,
    confirm_discard,
    error,
    help
};

/// What the last request came to, for the workbench to act on.
enum class Outcome : std::uint8_t { nothing, saved, opened, quit };

class Keeper {
public:
    explicit Keeper(Document document) : document_(std::move(document)) {}

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] Dialog dialog() const { return error_ ? Dialog::error : dialog_; }

    /// Of the error, or of the file that would be replaced.
    [[nodiscard]] Text dialog_subject() const;

    void show(Dialog dialog) { dialog_ = dialog; }

    /// A scene opens in the view that it was saved from.
    void note_view(View view) { document_.view = view; }

    /// The same shapes under other names.
    void relabel(const ShapeList& shapes) { document_.saved.shapes = shapes; }

    /// Each is given the scene as it is now.
    Outcome open(Document next, const Scene& scene);
    Outcome open(std::span<const std::filesystem::path> paths, const Scene& scene);
    Outcome quit(const Scene& scene);
    Outcome save(const Scene& scene);
    Outcome save_to(std::filesystem::path path, const Scene& scene);
    Outcome answer(action::Answer answer, const Scene& scene);

    /// Images go into the open document, as an edit. Gives nothing after an error.
    std::optional<SpritePair> open_images(std::span<const std::filesystem::path> paths,
                                          const SpritePair& pair, Side side);

private:
    struct Quit {};
    using Departure = std::variant<std::monostate, Quit, Document>;

    Outcome depart_or_ask(Departure departure, const Scene& scene);
    Outcome depart();
    Outcome write(const std::filesystem::path& path, const Scene& scene);

    Document document_;
    Dialog dialog_ = Dialog::none;
    std::optional<Text> error_;  ///< Shown over the dialog, which comes back afterwards.
    Departure departure_;        ///< What to do once the changes are saved or given up.
    std::filesystem::path replacing_;
};

}  // namespace hitlab
