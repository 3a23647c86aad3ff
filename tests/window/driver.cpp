#include "tests/window/driver.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <ranges>
#include <span>
#include <stdexcept>
#include <thread>

#include "tests/support/processes.hpp"

namespace hitlab {

struct WindowDriver::Connection {
    Display* display = nullptr;
    Window window = 0;

    bool find_window() {
        Window root = 0;
        Window parent = 0;
        Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
        for (const Window child : std::span(children, count)) {
            XWindowAttributes attributes{};
            if (XGetWindowAttributes(display, child, &attributes) != 0 &&
                attributes.map_state == IsViewable)
                window = child;
        }
        XFree(children);
        return window != 0;
    }

    void move_to(Vec2 at) const {
        int x = 0;
        int y = 0;
        Window child = 0;
        XTranslateCoordinates(display, window, DefaultRootWindow(display), static_cast<int>(at.x),
                              static_cast<int>(at.y), &x, &y, &child);
        XTestFakeMotionEvent(display, -1, x, y, CurrentTime);
    }

    void set_key(const std::string& name, int down) const {
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name.c_str())), down,
                          CurrentTime);
    }
};

WindowDriver::WindowDriver(const std::string& display) : x_(std::make_unique<Connection>()) {
    // A window may be gone by the time that we ask about it, which is no reason to exit.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    x_->display = XOpenDisplay(display.c_str());
    if (x_->display == nullptr || !eventually([&] { return x_->find_window(); }))
        throw std::runtime_error("no window appeared");
    XSetInputFocus(x_->display, x_->window, RevertToPointerRoot, CurrentTime);
}

WindowDriver::~WindowDriver() { XCloseDisplay(x_->display); }

void WindowDriver::drag(Vec2 from, Vec2 to) {
    x_->move_to(from);
    XTestFakeButtonEvent(x_->display, Button1, True, CurrentTime);
    x_->move_to({(from.x + to.x) / 2, (from.y + to.y) / 2});
    x_->move_to(to);
    XTestFakeButtonEvent(x_->display, Button1, False, CurrentTime);
    XSync(x_->display, False);
}

void WindowDriver::press(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) x_->set_key(key, True);
    for (const std::string& key : std::views::reverse(keys)) x_->set_key(key, False);
    XSync(x_->display, False);
    // GLFW takes two presses in one millisecond for the same press.
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
}

void WindowDriver::ask_to_close() {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = x_->window;
    event.xclient.message_type = XInternAtom(x_->display, "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] =
        static_cast<long>(XInternAtom(x_->display, "WM_DELETE_WINDOW", False));
    XSendEvent(x_->display, x_->window, False, NoEventMask, &event);
    XSync(x_->display, False);
}

Color WindowDriver::pixel(Vec2 at) const {
    XImage* image = XGetImage(x_->display, x_->window, static_cast<int>(at.x),
                              static_cast<int>(at.y), 1, 1, AllPlanes, ZPixmap);
    if (image == nullptr) return {};
    const unsigned long rgb = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

}  // namespace hitlab
