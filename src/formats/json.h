#pragma once

#include "formats/node.h"

#include <concepts>

namespace repogate {

// Throws ParseError.
Node parseJson(std::string_view text);

// Writes JSON as it goes. The first two levels get a line for each member. Bytes that are not UTF-8 become U+FFFD.
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& value(std::string_view text);
    JsonWriter& value(const Strings& texts);
    template <std::same_as<std::string> Text>
    JsonWriter& value(const std::optional<Text>& text) {
        return text ? value(*text) : literal("null");
    }
    template <std::integral Number>
    JsonWriter& value(Number number) {
        if constexpr (std::same_as<Number, bool>) {
            return literal(number ? "true" : "false");
        } else {
            return literal(std::to_string(number));
        }
    }
    // Text that is JSON already, such as `null` or a formatted number.
    JsonWriter& literal(std::string_view json);

    template <typename Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    // The document, with a final line end.
    std::string take() { return std::move(json_ += '\n'); }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separate();

    std::string json_;
    size_t depth_ = 0;
    bool isFirst_ = true;
    bool followsKey_ = false;
};

} // namespace repogate
