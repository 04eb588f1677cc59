#include "base/digest.h"

#include <nettle/base16.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

#include <array>

namespace repogate {
namespace {

template <typename Context>
std::string hexDigest(const nettle_hash& hash, std::initializer_list<std::string_view> pieces) {
    Context context{};
    hash.init(&context);
    for (const std::string_view piece : pieces) {
        if (!piece.empty()) hash.update(&context, piece.size(), reinterpret_cast<const uint8_t*>(piece.data()));
    }
    std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
    hash.digest(&context, hash.digest_size, digest.data());
    std::string hex(size_t{2} * hash.digest_size, '\0');
    base16_encode_update(hex.data(), hash.digest_size, digest.data());
    return hex;
}

} // namespace

std::string sha256(std::string_view bytes) { return hexDigest<sha256_ctx>(nettle_sha256, {bytes}); }

std::string gitBlobName(std::string_view bytes, bool sha256Repository) {
    const std::string header = std::string("blob ").append(std::to_string(bytes.size())).append(1, '\0');
    return sha256Repository ? hexDigest<sha256_ctx>(nettle_sha256, {header, bytes})
                            : hexDigest<sha1_ctx>(nettle_sha1, {header, bytes});
}

} // namespace repogate
