#include "image/plan.hpp"

namespace mw {

Bounds Plan::bounds() const {
    Bounds bounds;
    for (const Line& line : lines) {
        bounds.add(upright(line.from));
        bounds.add(upright(line.to));
    }
    if (bounds.empty())
        bounds.add({});
    return bounds;
}

} // namespace mw
