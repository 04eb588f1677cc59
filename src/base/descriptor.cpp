#include "base/descriptor.h"

#include "base/error.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace repogate {

void Descriptor::close() {
    if (isOpen()) ::close(std::exchange(number_, -1));
}

size_t Descriptor::readInto(std::string& bytes, size_t most) const {
    const size_t before = bytes.size();
    bytes.resize(before + most);
    ssize_t count = 0;
    do {
        count = ::read(number_, bytes.data() + before, most);
    } while (count < 0 && errno == EINTR);
    if (count < 0) throw Error(lastSystemError());
    bytes.resize(before + static_cast<size_t>(count));
    return static_cast<size_t>(count);
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return true;
}

std::string lastSystemError() { return std::generic_category().message(errno); }

} // namespace repogate
