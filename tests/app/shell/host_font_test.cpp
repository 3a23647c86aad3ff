#include "app/widgets/host_font.hpp"

#include "app/base/utf8.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;

TEST_CASE("text that the host letters wraps at a space, or else between any two characters") {
    HostFont font(
        [](const HostLine& line) { return 10 * static_cast<int>(characters_of(line.text).size()); },
        {});
    const auto lines = [&](const std::string& text, double width) {
        std::vector<std::string> all;
        for (const HostLine& line : font.lines_of({text, 16}, width)) all.push_back(line.text);
        return all;
    };
    CHECK(lines("碰撞检测很有趣", 30) == std::vector<std::string>{"碰撞检", "测很有", "趣"});
    CHECK(lines("in 碰撞 box", 40) == std::vector<std::string>{"in", "碰撞", "box"});
    CHECK(lines("碰\n撞检测", 0) == std::vector<std::string>{"碰", "撞检测"});
}
