#include "formats/json.h"

#include "base/error.h"

#include <nlohmann/json.hpp>

namespace repogate {
namespace {

using Json = nlohmann::json;
constexpr size_t levelsOnOwnLines = 2;

// The parser's events carry no place, so its input reports how far it has been read.
struct WatchedInput {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** furthest;

    reference operator*() const { return *at; }
    WatchedInput& operator++() {
        *furthest = ++at;
        return *this;
    }
    bool operator==(const WatchedInput& other) const { return at == other.at; }
};

class JsonEvents final : public Json::json_sax_t {
public:
    explicit JsonEvents(std::string_view text) : text_(text), furthest_(text.data()) {}

    Node parse() {
        Json::sax_parse(WatchedInput{text_.data(), &furthest_}, WatchedInput{text_.data() + text_.size(), &furthest_},
                        this, Json::input_format_t::json, true, true);
        return builder_.take();
    }

    bool null() override {
        builder_.add({.offset = tokenStart()});
        return true;
    }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    bool number_float(number_float_t, const string_t& written) override { return scalar(written); }
    bool string(string_t& value) override { return scalar(value); }
    bool key(string_t& name) override { return scalar(name); }
    bool binary(binary_t&) override { return false; }
    bool start_object(size_t) override { return open(Node::Kind::Map); }
    bool start_array(size_t) override { return open(Node::Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(size_t position, const std::string&, const Json::exception& error) override {
        const std::string_view message = error.what();
        const size_t cause = message.find(" - ");
        failAt(position - 1, "not valid JSON: {}", message.substr(cause == npos ? 0 : cause + 3, 200));
    }

private:
    // The first byte after the last event that is not punctuation.
    uint32_t tokenStart() {
        const size_t start = std::min(text_.find_first_not_of(" \t\r\n,:]}", consumed_), text_.size());
        consumed_ = static_cast<size_t>(furthest_ - text_.data());
        return static_cast<uint32_t>(start);
    }
    bool scalar(const std::string& value) {
        builder_.add({.kind = Node::Kind::Scalar, .offset = tokenStart(), .text = value});
        return true;
    }
    bool open(Node::Kind kind) {
        builder_.open(kind, tokenStart());
        return true;
    }
    bool close() {
        builder_.close();
        return true;
    }

    std::string_view text_;
    const char* furthest_;
    size_t consumed_ = 0;
    NodeBuilder builder_;
};

} // namespace

Node parseJson(std::string_view text) { return JsonEvents(text).parse(); }

void JsonWriter::separate() {
    if (std::exchange(followsKey_, false) || depth_ == 0) return;
    if (!isFirst_) json_ += ',';
    if (depth_ <= levelsOnOwnLines) {
        json_.append(1, '\n').append(2 * depth_, ' ');
    } else if (!isFirst_) {
        json_ += ' ';
    }
}

JsonWriter& JsonWriter::literal(std::string_view json) {
    separate();
    json_ += json;
    isFirst_ = false;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    literal({&bracket, 1});
    ++depth_;
    isFirst_ = true;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    if (depth_-- <= levelsOnOwnLines && !isFirst_) json_.append(1, '\n').append(2 * depth_, ' ');
    json_ += bracket;
    isFirst_ = false;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    json_ += ": ";
    followsKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    // Counted, because a loop with no early exit is vectorised.
    if (countOf(text, isPlain) != text.size()) {
        return literal(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    literal("\"");
    json_.append(text).append(1, '"');
    return *this;
}

JsonWriter& JsonWriter::value(const Strings& texts) {
    beginArray();
    for (const std::string& text : texts) value(text);
    return endArray();
}

} // namespace repogate
