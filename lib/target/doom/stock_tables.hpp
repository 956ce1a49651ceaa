#pragma once

#include "target/doom/info.hpp"

// The parts of stock_info(), in the order in which it needs them.
namespace mw::doom {

// Vanilla's, by number.
std::span<const std::string_view> stock_sprites();

void add_stock_names(Info& info, bool of_ports);
void add_stock_frames(Info& info, bool of_ports);
// The weapons too.
void add_stock_things(Info& info, bool of_ports);

} // namespace mw::doom
