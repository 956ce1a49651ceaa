#include "doom/lump_name.hpp"

#include <mutex>
#include <shared_mutex>

namespace mw::doom {
namespace {

// The spellings of long names, for as long as the program runs. A key comes from the spelling, not
// from the order of arrival, so that nothing depends on which thread met a name first.
class LongNames {
public:
    std::uint64_t key_of(std::string spelling) {
        // A short name never starts with NUL and then goes on, so these keys are told from those.
        constexpr std::uint64_t step = 1 << 9;
        constexpr std::uint64_t mark = 1 << 8;
        std::uint64_t key = std::uint64_t{crc32(bytes_of(spelling))} << 32 |
                            (spelling.size() * step | mark) % (std::uint64_t{1} << 32);
        const std::unique_lock lock(mutex_);
        while (spellings_.try_emplace(key, spelling).first->second != spelling)
            key += step;
        return key;
    }

    std::string_view spelling_of(std::uint64_t key) const {
        const std::shared_lock lock(mutex_);
        return spellings_.at(key);
    }

private:
    mutable std::shared_mutex mutex_;
    std::unordered_map<std::uint64_t, std::string> spellings_;
};

LongNames& long_names() {
    static LongNames names;
    return names;
}

} // namespace

std::optional<LumpName> LumpName::exactly(std::string_view spelling) {
    if (spelling.empty() || spelling.size() > lump_name_length)
        return std::nullopt;
    return LumpName(spelling);
}

LumpName LumpName::in_full(std::string_view spelling) {
    LumpName name(spelling);
    if (spelling.size() > lump_name_length)
        name.letters_ = std::bit_cast<decltype(letters_)>(long_names().key_of(to_upper(spelling)));
    return name;
}

std::string_view LumpName::text() const {
    if (is_long())
        return long_names().spelling_of(bits());
    const std::string_view field(letters_.data(), letters_.size());
    return field.substr(0, field.find('\0'));
}

std::string_view name_of(Surface surface) {
    return surface == Surface::wall ? "texture" : "flat";
}

} // namespace mw::doom
