// Whatever changes anything is asked for with an action: a small struct or an enumerator. Each view
// declares its own, so an action can be of any type, and route() gives it to the handler that takes
// that type.
#pragma once

#include <any>
#include <optional>
#include <string>
#include <type_traits>
#include <typeindex>
#include <variant>

#include "app/base/text.hpp"

namespace hitlab {

template <class T>
concept Enumeration = std::is_enum_v<T>;

template <class T>
concept Variant = requires { std::variant_size<T>::value; };

/// An action that needs no argument, so that a menu or a key can give it.
class Command {
public:
    template <Enumeration Enum>
    Command(Enum value) : type_(typeid(Enum)), value_(static_cast<int>(value)) {}

    template <Enumeration Enum>
    [[nodiscard]] std::optional<Enum> as() const {
        return type_ == typeid(Enum) ? std::optional(static_cast<Enum>(value_)) : std::nullopt;
    }

    [[nodiscard]] std::string type_name() const { return type_.name(); }

    bool operator==(const Command&) const = default;

private:
    std::type_index type_;
    int value_;
};

/// An event tells of something that has happened, such as a tick of the clock, so nobody has to
/// take it. Every other action is a request, and one that nobody takes is a fault.
template <class T>
concept Event = T::is_event;

class Action {
public:
    template <class T>
        requires(!std::is_same_v<T, Action>)
    Action(T value) {
        if constexpr (Enumeration<T>) {
            value_ = Command(value);
        } else if constexpr (Variant<T>) {
            *this =
                std::visit([](auto& alternative) { return Action(std::move(alternative)); }, value);
        } else {
            value_ = std::move(value);
            is_event_ = Event<T>;
        }
    }

    /// `T` may be a variant that has the action's type among its alternatives.
    template <class T>
    [[nodiscard]] std::optional<T> as() const {
        if constexpr (Enumeration<T>) {
            const auto* command = std::any_cast<Command>(&value_);
            return command != nullptr ? command->as<T>() : std::nullopt;
        } else if constexpr (Variant<T>) {
            return as_one_of(std::type_identity<T>{});
        } else {
            const auto* found = std::any_cast<T>(&value_);
            return found != nullptr ? std::optional(*found) : std::nullopt;
        }
    }

    [[nodiscard]] bool must_be_taken() const { return !is_event_; }

    /// As the compiler spells it.
    [[nodiscard]] std::string type_name() const {
        const auto* command = std::any_cast<Command>(&value_);
        return command != nullptr ? command->type_name() : value_.type().name();
    }

private:
    template <class... Alternatives>
    [[nodiscard]] auto as_one_of(
        std::type_identity<std::variant<Alternatives...>> /*variant*/) const {
        std::optional<std::variant<Alternatives...>> found;
        const auto take = [&](const auto& value) {
            if (value) found = *value;
        };
        (take(as<Alternatives>()), ...);
        return found;
    }

    std::any value_;
    bool is_event_ = false;
};

/// Why an edit was not made; nothing if it was.
using EditError = std::optional<Text>;

/// What came of an action. One that is not handled goes on to whoever is next.
struct Reply {
    Reply() = default;
    Reply(EditError why) : handled(true), error(std::move(why)) {}
    static Reply done() {
        Reply reply;
        reply.handled = true;
        return reply;
    }

    explicit operator bool() const { return handled; }

    bool handled = false;
    EditError error;
};

/// A handler that returns nothing has succeeded.
template <class Handler, class Value>
auto result_of(const Handler& handler, const Value& value) {
    if constexpr (std::is_void_v<decltype(handler(value))>) {
        handler(value);
        return EditError();
    } else {
        return handler(value);
    }
}

/// Runs the handler for a variant's alternative.
template <Variant Choice, class Handlers>
EditError dispatch(const Choice& variant, const Handlers& handlers) {
    return std::visit(
        [&](const auto& alternative) -> EditError { return result_of(handlers, alternative); },
        variant);
}

template <class Result, class Lambda, class Parameter>
std::remove_cvref_t<Parameter> parameter_of(Result (Lambda::*)(Parameter) const);

// GCC 15 takes the move of an empty optional for a read of its contents.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

/// Gives the action to the first handler whose one parameter it fits, and that does not decline it
/// with an empty Reply.
template <class... Handlers>
Reply route(const Action& action, const Handlers&... handlers) {
    Reply reply;
    const auto offer = [&]<class Handler>(const Handler& handler) {
        using Parameter = decltype(parameter_of(&Handler::operator()));
        const std::optional<Parameter> value = action.as<Parameter>();
        if (!value) return false;
        if constexpr (std::is_void_v<decltype(handler(*value))>) {
            handler(*value);
            reply.handled = true;
        } else {
            reply = Reply(handler(*value));
        }
        return reply.handled;
    };
    (offer(handlers) || ...);
    return reply;
}

#pragma GCC diagnostic pop

}  // namespace hitlab
