#include "client/clip/gif_writer.hpp"

#include <gif_lib.h>

#include <optional>
#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

constexpr int kEntries = 256;
constexpr std::uint8_t kUnchanged = kEntries - 1;  // the transparent entry
constexpr int kBitsCompared = 6;                   // of each channel

void check(int result) { ensure(result == GIF_OK, "giflib fails only without memory, when it writes into memory"); }

int append(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

// giflib sorts the samples into groups. Its own colours for those have only five bits a channel, which would tint the
// background, so each group gets the mean of its members.
std::vector<Colour> palette_for(std::span<const Colour> samples) {
  std::array<std::vector<GifByteType>, 3> channels;
  for (const Colour sample : samples) {
    channels[0].push_back(sample.r);
    channels[1].push_back(sample.g);
    channels[2].push_back(sample.b);
  }
  std::vector<GifByteType> groups(samples.size());
  std::array<GifColorType, kEntries> coarse{};
  int count = kUnchanged;
  check(GifQuantizeBuffer(samples.size(), 1, &count, channels[0].data(), channels[1].data(), channels[2].data(),
                          groups.data(), coarse.data()));

  struct Sum {
    std::uint64_t r = 0, g = 0, b = 0, members = 0;
  };
  std::vector<Sum> sums(kEntries);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    Sum& sum = sums[groups[i]];
    sum = {sum.r + samples[i].r, sum.g + samples[i].g, sum.b + samples[i].b, sum.members + 1};
  }
  std::vector<Colour> palette;
  for (const Sum& sum : sums) {
    const auto mean = [&](std::uint64_t total) {
      return static_cast<std::uint8_t>((total + sum.members / 2) / sum.members);
    };
    if (sum.members > 0) palette.push_back({mean(sum.r), mean(sum.g), mean(sum.b)});
  }
  return palette;
}

void ask_to_loop(GifFileType* file) {
  constexpr std::string_view kName = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file, kName.size(), kName.data()));
  check(EGifPutExtensionBlock(file, kForEver.size(), kForEver.data()));
  check(EGifPutExtensionTrailer(file));
}

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(int width, int height, std::span<const Colour> samples)
    : width_(width),
      palette_(palette_for(samples)),
      nearest_(1 << (3 * kBitsCompared), kUnchanged),
      shown_(static_cast<std::size_t>(width) * height, kUnchanged),
      file_(EGifOpen(&bytes_, append, nullptr)) {
  check(file_ ? GIF_OK : GIF_ERROR);
  std::array<GifColorType, kEntries> colours{};
  ranges::transform(palette_, colours.begin(), [](Colour each) { return GifColorType{each.r, each.g, each.b}; });
  const ColorMapObject map{.ColorCount = kEntries, .BitsPerPixel = 8, .Colors = colours.data()};
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), width, height, map.BitsPerPixel, 0, &map));
  ask_to_loop(file_.get());
}

std::uint8_t GifWriter::nearest_to(Colour colour) {
  constexpr int kDropped = 8 - kBitsCompared;
  std::uint8_t& known =
      nearest_[(colour.r >> kDropped << kBitsCompared | colour.g >> kDropped) << kBitsCompared | colour.b >> kDropped];
  if (known != kUnchanged) return known;
  const auto distance = [&](Colour entry) {
    const auto squared = [](int apart) { return apart * apart; };
    return squared(entry.r - colour.r) + squared(entry.g - colour.g) + squared(entry.b - colour.b);
  };
  return known = static_cast<std::uint8_t>(ranges::min_element(palette_, std::less<>(), distance) - palette_.begin());
}

void GifWriter::add(const Image& frame, int hundredths) {
  std::vector<GifPixelType> changes(shown_.size(), kUnchanged);
  std::optional<int> top;
  int bottom = 0;
  for (std::size_t pixel = 0; pixel < shown_.size(); ++pixel) {
    const std::uint8_t entry = nearest_to(frame.pixels[pixel]);
    if (entry == shown_[pixel]) continue;
    changes[pixel] = shown_[pixel] = entry;
    bottom = static_cast<int>(pixel) / width_;
    top = top.value_or(bottom);
  }

  const GraphicsControlBlock control{
      .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredths, .TransparentColor = kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const int first = top.value_or(0);
  const int rows = bottom - first + 1;
  check(EGifPutImageDesc(file_.get(), 0, first, width_, rows, false, nullptr));
  check(EGifPutLine(file_.get(), &changes[first * width_], rows * width_));
}

std::string GifWriter::finish() {
  file_.reset();
  return std::move(bytes_);
}

}  // namespace mazechase::view
