#include "app/hosts/desktop/glfw_input.hpp"

#include <span>
#include <string_view>

#include "app/base/characters.hpp"
#include "app/base/utf8.hpp"

namespace hitlab {
namespace {

void push(GLFWwindow* window, InputEvent event) {
    static_cast<Gui*>(glfwGetWindowUserPointer(window))->push(std::move(event));
}

/// From the keys themselves: the flags that come with a modifier's own press are from before it.
Modifiers modifiers_of(GLFWwindow* window) {
    const auto held = [&](int left, int right) {
        return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
    };
    return {held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
                held(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER),
            held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
            held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

Key key_of(int key) {
    switch (key) {
        case GLFW_KEY_LEFT: return Key::left;
        case GLFW_KEY_RIGHT: return Key::right;
        case GLFW_KEY_UP: return Key::up;
        case GLFW_KEY_DOWN: return Key::down;
        case GLFW_KEY_HOME: return Key::home;
        case GLFW_KEY_END: return Key::end;
        case GLFW_KEY_TAB: return Key::tab;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::enter;
        case GLFW_KEY_ESCAPE: return Key::escape;
        case GLFW_KEY_BACKSPACE: return Key::backspace;
        case GLFW_KEY_DELETE: return Key::del;
        case GLFW_KEY_INSERT: return Key::insert;
        case GLFW_KEY_F1: return Key::f1;
        case GLFW_KEY_F9: return Key::f9;
        case GLFW_KEY_F11: return Key::f11;
        case GLFW_KEY_PAGE_UP: return Key::page_up;
        case GLFW_KEY_PAGE_DOWN: return Key::page_down;
        default: return Key::character;
    }
}

/// These follow the layout, which may make Control of Caps Lock.
Modifiers modifiers_in(int flags) {
    return {(flags & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0, (flags & GLFW_MOD_SHIFT) != 0,
            (flags & GLFW_MOD_ALT) != 0};
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int flags) {
    if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER)
        return push(window, modifiers_of(window));
    if (action == GLFW_RELEASE && key_of(key) != Key::character)
        push(window, KeyRelease{key_of(key)});
    if (action == GLFW_RELEASE) return;
    const Modifiers modifiers = modifiers_in(flags);
    if (key_of(key) != Key::character) return push(window, KeyPress{key_of(key), 0, modifiers});
    if (!modifiers.control || modifiers.alt) return;  // It will arrive as text.

    const char* name = glfwGetKeyName(key, scancode);
    const std::u32string typed = characters_of(name != nullptr ? name : "");
    int place = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? '0' + key - GLFW_KEY_0 : 0;
    if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) place = 'a' + key - GLFW_KEY_A;
    const KeyPress press =
        control_shortcut(typed.size() == 1 ? typed[0] : 0, static_cast<char32_t>(place), modifiers);
    if (press.character != 0) push(window, press);
}

/// GLFW gives window units, which on some systems are larger than the screen's pixels.
void on_move(GLFWwindow* window, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    push(window, PointerMove{Vec2{x, y} * (units > 0 ? 1.0 * pixels / units : 1.0)});
}

void on_button(GLFWwindow* window, int button, int action, int flags) {
    push(window, modifiers_in(flags));  // A key such as Caps Lock may stand for Ctrl.
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        push(window, ButtonChange{static_cast<Button>(button), action == GLFW_PRESS});
}

void on_enter(GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) return push(window, PointerLeave{});
    Vec2 at;
    glfwGetCursorPos(window, &at.x, &at.y);
    on_move(window, at.x, at.y);
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    FileDrop drop;
    for (const char* path : std::span(paths, static_cast<std::size_t>(count)))
        drop.paths.push_back(path_from(path));
    push(window, std::move(drop));
}

}  // namespace

void send_input_to(GLFWwindow* window, Gui& gui) {
    glfwSetWindowUserPointer(window, &gui);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetDropCallback(window, on_drop);
    glfwSetCharCallback(
        window, [](GLFWwindow* w, unsigned int code) { push(w, KeyPress{.character = code}); });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* w, double x, double y) { push(w, Scroll{{x, y}}); });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
        if (focused == GLFW_FALSE) push(w, FocusLoss{});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) {
        glfwSetWindowShouldClose(w, GLFW_FALSE);  // The session decides, after asking if it must.
        push(w, CloseRequest{});
    });
}

}  // namespace hitlab
