#include "base/error.hpp"

namespace mw {
namespace {

std::string with_offset(std::string cause, std::optional<std::uint64_t> offset) {
    if (offset)
        cause += fmt::format(" (at byte {})", *offset);
    return cause;
}

std::string with_origin(const Origin& origin, const std::string& cause) {
    return origin.file.empty() ? cause : origin.describe() + ": " + cause;
}

} // namespace

Error::Error(Origin origin, std::string cause, std::optional<std::uint64_t> offset)
    : std::runtime_error(with_origin(origin, with_offset(cause, offset))),
      origin_(std::move(origin)), cause_(with_offset(std::move(cause), offset)) {}

} // namespace mw
