#pragma once

#include "project/project.h"

namespace repogate {

// catalogues/artifacts.yaml, indexed so that most files cost two look-ups. Safe on threads.
class ArtifactKinds {
public:
    struct Kind {
        std::string reason;
        Strings starts; // as bytes
        Strings holds;
        Strings except;
        bool ownsFolder = false;
        bool isAnywhere = false;
        bool mayBeInput = false;
    };
    struct Match {
        const Kind* kind = nullptr;
        std::string_view folder; // the one that is output as a whole, if any
    };

    ArtifactKinds();
    [[nodiscard]] Match ofFolder(std::string_view folder) const;
    // By its own name and content, whatever folder it is in.
    [[nodiscard]] Match ofFile(const Snapshot& files, FileId id) const;

private:
    struct Pattern {
        std::string wildcard;
        uint64_t letters; // those that a name must have, which rules most names out at once
        size_t kind;
    };
    [[nodiscard]] std::vector<size_t> suspectedKinds(std::string_view name) const;

    std::vector<Kind> kinds_;
    StringMap<std::vector<size_t>> byName_;
    StringMap<std::vector<size_t>> byExtension_;
    std::vector<Pattern> patterns_;
    std::vector<std::pair<Glob, size_t>> folders_;
};

} // namespace repogate
