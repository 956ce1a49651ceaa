#include "base/md4.hpp"

#include "base/byte_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace mw {
namespace {

using Md4State = std::array<std::uint32_t, 4>;

struct Md4Round {
    std::uint32_t (*mix)(std::uint32_t x, std::uint32_t y, std::uint32_t z);
    std::uint32_t constant;
    std::array<int, 4> rotations;
    std::array<int, 16> words;
};

constexpr Md4Round md4_rounds[] = {
    {[](std::uint32_t x, std::uint32_t y, std::uint32_t z) { return (x & y) | (~x & z); },
     0,
     {3, 7, 11, 19},
     {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    {[](std::uint32_t x, std::uint32_t y, std::uint32_t z) { return (x & y) | (x & z) | (y & z); },
     0x5A827999,
     {3, 5, 9, 13},
     {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}},
    {[](std::uint32_t x, std::uint32_t y, std::uint32_t z) { return x ^ y ^ z; },
     0x6ED9EBA1,
     {3, 9, 11, 15},
     {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15}},
};

void digest_block(Md4State& state, ByteReader& in) {
    std::array<std::uint32_t, 16> words{};
    for (std::uint32_t& word : words)
        word = in.u32();
    Md4State next = state;
    for (const Md4Round& round : md4_rounds) {
        for (std::size_t step = 0; step < words.size(); ++step) {
            const auto [a, b, c, d] = next;
            const std::uint32_t sum =
                a + round.mix(b, c, d) + words[round.words[step]] + round.constant;
            next = {d, std::rotl(sum, round.rotations[step % 4]), b, c};
        }
    }
    for (std::size_t i = 0; i < state.size(); ++i)
        state[i] += next[i];
}

} // namespace

std::string md4_hex(ByteView bytes) {
    constexpr std::size_t block_size = 64;
    constexpr std::size_t length_size = 8;
    Bytes padded(bytes.begin(), bytes.end());
    padded.push_back(0x80);
    while ((padded.size() + length_size) % block_size != 0)
        padded.push_back(0);
    for (std::size_t i = 0; i < length_size; ++i)
        padded.push_back(static_cast<std::uint8_t>(std::uint64_t{bytes.size()} * 8 >> 8 * i));

    Md4State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    for (ByteReader in(padded); !in.at_end();)
        digest_block(state, in);
    std::string hex;
    for (const std::uint32_t word : state)
        for (const int shift : {0, 8, 16, 24})
            hex += fmt::format("{:02x}", word >> shift & 0xFF);
    return hex;
}

} // namespace mw
