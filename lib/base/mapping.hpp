#pragma once

#include "base/system.hpp"

// Files that are mapped into memory, for base/ alone. If another program cuts one short, the next
// look at its lost part is a fault and not an error code, so each is listed for the fault's
// handler.
namespace mw {

// Null if the bytes have to be read instead.
std::shared_ptr<const std::uint8_t> map_listed(FileHandle file, std::uint64_t offset,
                                               std::uint64_t size, std::string_view name);

// The printable name of the file that `address` is mapped from, or null. Safe in a signal handler.
const char* mapped_file_at(const void* address);

} // namespace mw
