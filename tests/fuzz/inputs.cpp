#include "archive/grp.hpp"
#include "archive/wad.hpp"
#include "base/byte_reader.hpp"
#include "image/png.hpp"
#include "targets.hpp"

#include <algorithm>
#include <random>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace mw::fuzz {
namespace {

using Random = std::minstd_rand;

// Arithmetic goes wrong at the ends of a field's range, which random bytes seldom hit.
void plant_extreme(Bytes& bytes, Random& random) {
    constexpr std::string_view extremes[] = {"\xff\x7f",  "\xff\xff",         {"\0\x80", 2},
                                             {"\0\0", 2}, "\xff\xff\xff\x7f", {"\0\0\0\x80", 4}};
    const std::string_view extreme = extremes[random() % std::size(extremes)];
    if (bytes.size() >= extreme.size())
        std::ranges::copy(extreme, &bytes[random() % (bytes.size() - extreme.size() + 1) / 2 * 2]);
}

void mend_png_checksums(Bytes& png) {
    constexpr std::size_t signature_size = 8;
    attempt([&] {
        for (ByteReader in = ByteReader(png).at(signature_size); !in.at_end();) {
            const std::size_t length = __builtin_bswap32(in.u32());
            const std::uint32_t crc = __builtin_bswap32(crc32(in.take(4 + length)));
            in.skip(sizeof crc);
            std::memcpy(&png[in.position() - sizeof crc], &crc, sizeof crc);
        }
    });
}

Bytes mutate_file(ByteView file, std::size_t max_size, Random& random) {
    Bytes bytes(file.begin(), file.end());
    if (random() % 4 == 0) {
        plant_extreme(bytes, random);
    } else {
        bytes.resize(std::max<std::size_t>({max_size, file.size(), 1}));
        bytes.resize(LLVMFuzzerMutate(bytes.data(), file.size(), bytes.size()));
    }
    if (is_png(bytes))
        mend_png_checksums(bytes);
    return bytes;
}

Bytes pack_grp(std::span<const LumpView> files) {
    std::vector<Entry> entries;
    for (const LumpView& file : files)
        entries.push_back({file.name, 0, file.bytes.size()});
    Bytes grp = write_grp_directory(entries);
    for (const LumpView& file : files)
        grp.insert(grp.end(), file.bytes.begin(), file.bytes.end());
    return grp;
}

std::vector<LumpView> members_of(ByteView archive) {
    std::vector<LumpView> members;
    for (const Entry& entry :
         is_wad(archive) ? read_wad_directory(archive) : read_grp_directory(archive))
        members.push_back({entry.name, ByteReader(archive).at(entry.offset).take(entry.size)});
    return members;
}

} // namespace

const Target& pick_target(Family family, const Blob& input) {
    std::vector<Port> ports;
    for (const Target& target : all_targets())
        if (target.family == family)
            ports.push_back(target.port);
    return target_of(pick(ports, input));
}

Archive files_in(const Blob& grp) {
    std::vector<NamedFile> files;
    for (const auto& [name, bytes] : members_of(grp.bytes()))
        // A copy each, so that a read past the end of one does not land unseen in the next.
        files.push_back({name, Blob({"input", name}, Bytes(bytes.begin(), bytes.end()))});
    return Archive::gather("input", ArchiveKind::grp, std::move(files));
}

Bytes mutate(ByteView input, std::size_t max_size, unsigned seed) {
    Random random(seed);
    std::vector<LumpView> members;
    if ((is_wad(input) || is_grp(input)) && input.size() <= max_size && random() % 16 != 0)
        attempt([&] { members = members_of(input); });
    Bytes result;
    if (!members.empty()) {
        ByteView& member = members[random() % members.size()].bytes;
        const Bytes changed = mutate_file(member, max_size - input.size() + member.size(), random);
        member = changed;
        attempt([&] { result = is_wad(input) ? write_pwad(members) : pack_grp(members); });
    }
    if (result.empty())
        result = mutate_file(input, max_size, random);
    result.resize(std::min(result.size(), max_size));
    return result;
}

} // namespace mw::fuzz
