#include "base/mapping.hpp"

#include "base/system_calls.hpp"
#include "base/text.hpp"

#include <array>
#include <atomic>

namespace mw {
namespace {

// A signal handler may not lock, hence a fixed table. A slot is taken while its `begin` is set.
struct MappingSlot {
    std::atomic<std::uintptr_t> begin;
    std::atomic<std::uintptr_t> end;
    std::atomic<const char*> name;
};

std::array<MappingSlot, 4096> mapping_slots;

} // namespace

std::shared_ptr<const std::uint8_t> map_listed(FileHandle file, std::uint64_t offset,
                                               std::uint64_t size, std::string_view name) {
    std::shared_ptr<const std::uint8_t> mapped = os::map(file, offset, size);
    if (!mapped)
        return nullptr;
    const auto begin = reinterpret_cast<std::uintptr_t>(mapped.get());
    auto shown = std::make_shared<const std::string>(printable(name));
    for (MappingSlot& slot : mapping_slots) {
        if (std::uintptr_t vacant = 0; slot.begin.compare_exchange_strong(vacant, begin)) {
            slot.name = shown->c_str();
            slot.end = begin + size;
            return {mapped.get(), [&slot, mapped, shown](const std::uint8_t*) {
                        slot.end = 0;
                        slot.begin = 0;
                    }};
        }
    }
    return nullptr;
}

const char* mapped_file_at(const void* address) {
    const auto at = reinterpret_cast<std::uintptr_t>(address);
    for (const MappingSlot& slot : mapping_slots)
        if (at >= slot.begin && at < slot.end)
            return slot.name;
    return nullptr;
}

} // namespace mw
