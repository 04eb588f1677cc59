#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// What tools/embed.cpp generates.
namespace repogate {

// A Node, followed in the array by its items.
struct EmbeddedNode {
    uint8_t kind;
    uint32_t itemCount;
    std::string_view key;
    std::string_view text;
};

struct EmbeddedFile {
    std::string_view name;
    const EmbeddedNode* root;
};

std::span<const EmbeddedFile> embeddedFiles();

} // namespace repogate
