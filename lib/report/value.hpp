#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace mw {

struct Member;

// A command's result as plain data. It lets every tool give JSON while one source file includes
// the JSON library, which is slow to compile.
struct Value {
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    // Defined below, where Member is complete.
    Value();
    Value(bool truth);
    template <std::integral Integer>
    Value(Integer number);
    Value(double number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Object members);

    std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, List, Object> data;
};

struct Member {
    std::string key;
    Value value;
};

inline Value::Value() = default;
inline Value::Value(bool truth) : data(truth) {}
template <std::integral Integer>
Value::Value(Integer number) : data(static_cast<std::int64_t>(number)) {}
inline Value::Value(double number) : data(number) {}
inline Value::Value(std::string text) : data(std::move(text)) {}
inline Value::Value(std::string_view text) : data(std::string(text)) {}
inline Value::Value(const char* text) : data(std::string(text)) {}
inline Value::Value(List items) : data(std::move(items)) {}
inline Value::Value(Object members) : data(std::move(members)) {}

// Indented JSON with a closing line feed. Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Value& value);

} // namespace mw
