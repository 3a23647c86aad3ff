#include "app/grading/script.hpp"
#include <quickjs.h>
#include <algorithm>
#include <charconv>
#include <utility>
#include "app/base/assets.hpp"
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/grading/meter.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

namespace {

constexpr const char* script_name = "<student>";

/// The engine asks whether to stop once in this many steps.
constexpr double steps_per_interrupt = 10'000;

/// A browser keeps its own stack for calls, which the engine cannot measure, so there the limit is
/// lower.
#ifdef __EMSCRIPTEN__
constexpr std::size_t max_stack_bytes = std::size_t{48} << 10;
#else
constexpr std::size_t max_stack_bytes = std::size_t{256} << 10;
#endif

constexpr std::size_t max_log_bytes = 2000;
constexpr std::size_t max_message_bytes = 200;
constexpr std::size_t max_missing_fields = 50;

/// Owns a reference to a value.
class Held {
public:
    Held(JSContext* context, JSValue value) : context_(context), value_(value) {}
    ~Held() { JS_FreeValue(context_, value_); }
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;

    [[nodiscard]] JSValue get() const { return value_; }

private:
    JSContext* context_;
    JSValue value_;
};

void* metered_resize(JSMallocState* state, void* block, std::size_t size) {
    auto& meter = *static_cast<Meter*>(state->opaque);
    void* resized = meter.resize(block, size);
    state->malloc_size = meter.bytes();  // The collector goes by it.
    return resized;
}

constexpr JSMallocFunctions metered_allocator{
    [](JSMallocState* state, std::size_t size) {
        return metered_resize(state, nullptr, std::max<std::size_t>(size, 1));
    },
    [](JSMallocState* state, void* block) { metered_resize(state, block, 0); }, metered_resize,
    Meter::size_of};

/// Up to `most` bytes of the value as a string. Empty if making that throws.
std::string string_of(JSContext* context, JSValue value, std::size_t most) {
    std::size_t size = 0;
    const char* bytes = JS_ToCStringLen(context, &size, value);
    if (bytes == nullptr) {
        JS_FreeValue(context, JS_GetException(context));
        return "";
    }
    std::string text(bytes, std::min(size, most));
    JS_FreeCString(context, bytes);
    return text;
}

/// The first line of the student's source in a stack trace.
int line_in(std::string_view trace) {
    const std::string grade = std::string(script_name) + ":";
    const std::size_t found = trace.find(grade);
    int line = 0;
    if (found != std::string_view::npos)
        std::from_chars(trace.data() + found + grade.size(), trace.data() + trace.size(), line);
    return line;
}

}  // namespace

class Script::Engine {
public:
    Engine()
        : runtime_(JS_NewRuntime2(&metered_allocator, &meter)),
          context_(runtime_ != nullptr ? JS_NewContext(runtime_) : nullptr) {
        if (context_ == nullptr) throw std::bad_alloc();
        JS_SetContextOpaque(context_, this);
        JS_SetMaxStackSize(runtime_, max_stack_bytes);
        JS_SetInterruptHandler(
            runtime_,
            [](JSRuntime*, void* opaque) {
                return static_cast<Meter*>(opaque)->charge(steps_per_interrupt) ? 0 : 1;
            },
            &meter);

        const Held prelude =
            checked(evaluate(std::string(find_asset(script_assets(), "prelude.js")), "<prelude>"));
        std::array helpers{JS_NewCFunction(context_, on_charge, "charge", 1),
                           JS_NewCFunction(context_, on_print, "print", 1)};
        checked(JS_Call(context_, prelude.get(), JS_UNDEFINED, 2, helpers.data()));
        object_watcher_ = watcher_for(JS_NewObject(context_));
        array_watcher_ = watcher_for(JS_NewArray(context_));
    }

    void run(const std::string& source) {
        const JSValue compiled = evaluate(source, script_name, JS_EVAL_FLAG_COMPILE_ONLY);
        if (JS_IsException(compiled) != 0) fail(ScriptError::Kind::syntax);
        checked(JS_EvalFunction(context_, compiled));
    }

    std::optional<DeclaredFunction> find_function(std::string_view name) {
        const Held value(context_, evaluate(std::string(name), "<lookup>"));
        if (JS_IsException(value.get()) != 0) JS_FreeValue(context_, JS_GetException(context_));
        if (JS_IsFunction(context_, value.get()) == 0) return std::nullopt;
        std::uint32_t parameters = 0;
        JS_ToUint32(context_, &parameters,
                    checked(JS_GetPropertyStr(context_, value.get(), "length")).get());
        return DeclaredFunction{std::string(name), parameters,
                                string_of(context_, value.get(), std::string::npos)};
    }

    void choose_function(std::string_view name) {
        function_ = evaluate(std::string(name), "<lookup>");
    }

    Returned call(const ArgumentList& arguments) {
        JS_UpdateStackTop(runtime_);
        std::vector<JSValue> values;
        values.reserve(arguments.size());
        for (const Argument& argument : arguments) values.push_back(value_of(argument));
        if (meter.reached()) fail(ScriptError::Kind::thrown);
        const JSValue outcome = JS_Call(context_, function_, JS_UNDEFINED,
                                        static_cast<int>(values.size()), values.data());
        for (const JSValue value : values) JS_FreeValue(context_, value);

        const Held result = checked(outcome);
        if (JS_IsUndefined(result.get()) != 0) return Undefined{};
        if (JS_IsBool(result.get()) != 0) return JS_ToBool(context_, result.get()) != 0;
        std::string text = string_of(context_, result.get(), max_message_bytes);
        return JS_IsString(result.get()) != 0 ? Returned(std::move(text))
                                              : OtherValue{std::move(text)};
    }

    Meter meter;
    std::optional<std::string> log;
    std::set<std::string> missing_fields;

private:
    static Engine& of(JSContext* context) {
        return *static_cast<Engine*>(JS_GetContextOpaque(context));
    }

    static JSValue on_charge(JSContext* context, JSValue /*self*/, int /*count*/, JSValue* values) {
        double steps = 0;
        if (JS_ToFloat64(context, &steps, values[0]) < 0) return JS_EXCEPTION;
        return of(context).meter.charge(steps) ? JS_UNDEFINED
                                               : JS_ThrowInternalError(context, "interrupted");
    }

    /// Returns whether there is room for more.
    static JSValue on_print(JSContext* context, JSValue /*self*/, int /*count*/, JSValue* values) {
        std::optional<std::string>& kept = of(context).log;
        if (kept && kept->size() < max_log_bytes) {
            *kept += string_of(context, values[0], max_log_bytes - kept->size());
            if (kept->size() >= max_log_bytes) *kept += "…";
        }
        return JS_NewBool(context, static_cast<int>(kept && kept->size() < max_log_bytes));
    }

    /// Only a name that an argument itself lacks comes this far.
    static int on_lookup(JSContext* context, JSPropertyDescriptor* /*found*/, JSValue watcher,
                         JSAtom name) {
        std::set<std::string>& missing = of(context).missing_fields;
        const Held usual(context, JS_GetPrototype(context, watcher));
        if (missing.size() < max_missing_fields && JS_IsObject(usual.get()) != 0 &&
            JS_HasProperty(context, usual.get(), name) == 0)
            missing.insert(string_of(context, Held(context, JS_AtomToString(context, name)).get(),
                                     max_message_bytes));
        return 0;
    }

    /// A prototype for arguments like `example`. It adds nothing, and notes what is looked for in
    /// vain.
    JSValue watcher_for(JSValue example) {
        static JSClassID id = 0;
        static JSClassExoticMethods methods = [] {
            JSClassExoticMethods only{};
            only.get_own_property = on_lookup;
            return only;
        }();
        JSClassDef definition{};
        definition.class_name = "Object";
        definition.exotic = &methods;
        if (JS_IsRegisteredClass(runtime_, JS_NewClassID(&id)) == 0)
            JS_NewClass(runtime_, id, &definition);
        return JS_NewObjectProtoClass(context_, JS_GetPrototype(context_, example), id);
    }

    JSValue evaluate(const std::string& source, const char* name, int flags = 0) {
        JS_UpdateStackTop(runtime_);
        return JS_Eval(context_, source.c_str(), source.size(), name, JS_EVAL_TYPE_GLOBAL | flags);
    }

    JSValue value_of(const Argument& argument) {
        return std::visit(
            Overloaded{[&](double number) { return JS_NewFloat64(context_, number); },
                       [&](bool truth) { return JS_NewBool(context_, static_cast<int>(truth)); },
                       [&](const Fields& fields) {
                           const JSValue object = JS_NewObjectProto(context_, object_watcher_);
                           for (const auto& [name, number] : fields)
                               JS_DefinePropertyValueStr(
                                   context_, object, std::string(name).c_str(),
                                   JS_NewFloat64(context_, number), JS_PROP_C_W_E);
                           return object;
                       },
                       [&](const ArgumentList& items) {
                           const JSValue array = JS_NewArray(context_);
                           for (std::uint32_t i = 0; i < items.size(); ++i)
                               JS_DefinePropertyValueUint32(context_, array, i, value_of(items[i]),
                                                            JS_PROP_C_W_E);
                           JS_SetPrototype(context_, array, array_watcher_);
                           return array;
                       }},
            argument.value);
    }

    /// Code that catches the error of a limit has still reached it.
    Held checked(JSValue value) {
        if (JS_IsException(value) != 0 || meter.reached()) fail(ScriptError::Kind::thrown);
        return {context_, value};
    }

    [[noreturn]] void fail(ScriptError::Kind kind) {
        using enum ScriptError::Kind;
        const Held error(context_, JS_GetException(context_));
        int line = 0;
        if (JS_IsError(context_, error.get()) != 0)
            line = line_in(string_of(
                context_, Held(context_, JS_GetPropertyStr(context_, error.get(), "stack")).get(),
                max_log_bytes));
        if (const std::optional<Limit> limit = meter.reached())
            throw ScriptError(limit == Limit::steps ? steps : memory, "", line);
        const std::string message = printable(string_of(context_, error.get(), max_message_bytes));
        throw ScriptError(message.ends_with("stack overflow") ? recursion : kind, message, line);
    }

    // The meter frees them all.
    JSRuntime* runtime_;
    JSContext* context_;
    JSValue object_watcher_ = JS_UNDEFINED;
    JSValue array_watcher_ = JS_UNDEFINED;
    JSValue function_ = JS_UNDEFINED;
};

Script::Script(const std::string& source) : engine_(std::make_unique<Engine>()) {
    engine_->run(source);
}
Script::~Script() = default;

std::optional<DeclaredFunction> Script::find_function(std::string_view name) {
    return engine_->find_function(name);
}
void Script::choose_function(std::string_view name) { engine_->choose_function(name); }
Returned Script::call(const ArgumentList& arguments) { return engine_->call(arguments); }
void Script::refill() { engine_->meter.refill(); }
double Script::steps() const { return engine_->meter.steps(); }
void Script::start_log() { engine_->log.emplace(); }
std::string Script::take_log() { return std::exchange(engine_->log, std::nullopt).value_or(""); }
const std::set<std::string>& Script::missing_fields() const { return engine_->missing_fields; }

}  // namespace hitlab
