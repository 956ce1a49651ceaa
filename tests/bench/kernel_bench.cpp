#include "engine/raster/frame.hpp"
#include "engine/raster/paint.hpp"
#include "image/png.hpp"

#include <benchmark/benchmark.h>

#include <random>

// Each kernel over a whole 1080p frame. The argument is the hundredths of a texel in each pixel.
namespace mw::raster {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;
constexpr int tile_side = 128;

template <typename Table>
Table noise(Table table) {
    std::mt19937 random;
    std::ranges::generate(table, [&] { return static_cast<std::uint8_t>(random()); });
    return table;
}

struct Stock {
    Frame frame{width, height};
    Region whole = frame.whole();
    Bytes texels = noise(Bytes(tile_side * tile_side));
    Texture texture{texels.data(), tile_side, tile_side};
    Remap shade = noise(Remap());
    std::vector<Remap> blend = std::vector<Remap>(256, shade);

    void paint_wall(double step, BlendMode mix) {
        const Pixels pixels = frame.columns(whole);
        ColumnPainter painter;
        for (int x = 0; x < width; ++x)
            painter.paint(
                {pixels[x], height},
                ByteView(texels).subspan(int(x * step) % tile_side * tile_side, tile_side),
                {0, step}, {&shade, mix, 0, blend.data()});
    }
};

void wall(benchmark::State& state, BlendMode mix) {
    Stock stock;
    while (state.KeepRunning())
        stock.paint_wall(double(state.range()) / 100, mix);
}

void plane(benchmark::State& state, bool sloped) {
    Stock stock;
    const Pixels pixels = stock.frame.rows(stock.whole);
    const double step = double(state.range()) / 100;
    while (state.KeepRunning()) {
        SpanPainter painter(stock.texture);
        for (int y = 0; y < height; ++y) {
            const TexelWalk u{y * step, 0.6 * step};
            const TexelWalk v{0, 0.4 * step};
            if (sloped)
                painter.paint({pixels[y], width}, u, v, {1, 1e-4}, {&stock.shade});
            else
                painter.paint({pixels[y], width}, u, v, {&stock.shade});
        }
    }
}

void clear_and_transpose(benchmark::State& state) {
    Stock stock;
    while (state.KeepRunning()) {
        stock.frame.clear();
        stock.frame.columns(stock.whole);
        stock.frame.finish();
    }
}

void png(benchmark::State& state) {
    Stock stock;
    stock.paint_wall(double(state.range()) / 100, BlendMode::solid);
    const IndexedImage image = stock.frame.image();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(write_png(image, {}));
}

void near_and_far(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(20)->Arg(150)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(wall, solid, BlendMode::solid)->Apply(near_and_far);
BENCHMARK_CAPTURE(wall, masked, BlendMode::masked)->Apply(near_and_far);
BENCHMARK_CAPTURE(wall, blended, BlendMode::blended)->Apply(near_and_far);
BENCHMARK_CAPTURE(plane, flat, false)->Apply(near_and_far);
BENCHMARK_CAPTURE(plane, sloped, true)->Apply(near_and_far);
BENCHMARK(clear_and_transpose)->Unit(benchmark::kMillisecond);
BENCHMARK(png)->Apply(near_and_far);

} // namespace
} // namespace mw::raster
