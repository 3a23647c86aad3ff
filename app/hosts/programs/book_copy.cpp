#include "app/hosts/programs/book_copy.hpp"

#include "app/book/book.hpp"
#include "app/hosts/programs/opener.hpp"
#include "app/io/paths.hpp"

namespace hitlab {

void BookCopy::open(const std::string& page) {
    std::error_code unknown;
    if (!is_written_ || !std::filesystem::exists(folder_ / page, unknown))
        save_book(make_book({}), folder_);
    is_written_ = true;
    open_in_browser(absolute_path(folder_ / page));
}

}  // namespace hitlab
