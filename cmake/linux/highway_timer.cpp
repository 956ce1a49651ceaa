#include <hwy/nanobenchmark.h>

// As Debian 12's shared Highway library loads, it spends 5 ms measuring the processor's clock, for
// a benchmark harness that the tools never call. That is more than a small job takes. The dynamic
// linker prefers a program's own definition, so the measurement is skipped.
std::uint64_t hwy::platform::TimerResolution() {
    return 1;
}
