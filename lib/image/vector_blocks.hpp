// Part of the vector code, so it is read once for each instruction set.
#if defined(MW_VECTOR_BLOCKS) == defined(HWY_TARGET_TOGGLE)
#ifdef MW_VECTOR_BLOCKS
#undef MW_VECTOR_BLOCKS
#else
#define MW_VECTOR_BLOCKS
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Shuffles stay within blocks of this many bytes, however wide the vector.
inline constexpr int block = 16;

using Block = hn::Full128<std::uint8_t>;
using Lanes = hn::CappedTag<std::uint8_t, 4 * block>;
inline constexpr int vector_size = hn::MaxLanes(Lanes());

// Fills block n of a vector from address_of(n).
template <typename D, typename AddressOf>
HWY_INLINE hn::Vec<D> load_blocks(D d, const AddressOf& address_of, int first = 0) {
    constexpr int blocks = hn::MaxLanes(D()) / block;
    if constexpr (blocks == 1)
        return hn::LoadU(d, address_of(first));
    else
        return hn::Combine(d, load_blocks(hn::Half<D>(), address_of, first + blocks / 2),
                           load_blocks(hn::Half<D>(), address_of, first));
}

// The whole vector's memory must exist. Reading it first would wait for memory, so that is left to
// processors with no other way.
template <typename D>
HWY_INLINE void store_some(hn::Vec<D> values, hn::Mask<D> which, D d, hn::TFromD<D>* to) {
    if constexpr (HWY_MEM_OPS_MIGHT_FAULT)
        hn::StoreU(hn::IfThenElse(which, values, hn::LoadU(d, to)), d, to);
    else
        hn::BlendedStore(values, which, d, to);
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
