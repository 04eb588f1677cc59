#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace repogate {

// Owns an open file or pipe.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    void close();
    // Appends up to `most` bytes and returns how many: 0 at the end. Throws Error.
    size_t readInto(std::string& bytes, size_t most) const;

private:
    int number_ = -1;
};

// False, with errno set, when not all could be written.
bool writeAll(int descriptor, std::string_view bytes);
// What errno says.
std::string lastSystemError();

} // namespace repogate
