#include "client/ui/drawing/qr_code.hpp"

#include <qrcodegen.hpp>

namespace mazechase::view {
namespace {

constexpr int kQuietZone = 4;  // modules, as ISO 18004 asks
constexpr char kDark = '#';

std::shared_ptr<const Mosaic::Rows> encode(const std::string& text) try {
  // A screen has no stains or creases, so the least error correction will do, and gives the largest modules.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  auto rows = std::make_shared<Mosaic::Rows>();
  for (int y = -kQuietZone; y < code.getSize() + kQuietZone; ++y) {
    std::string& row = rows->emplace_back();
    for (int x = -kQuietZone; x < code.getSize() + kQuietZone; ++x) row += code.getModule(x, y) ? kDark : ' ';
  }
  return rows;
} catch (const qrcodegen::data_too_long&) {
  return nullptr;
}

Image paint_modules(const Mosaic::Rows& rows, int cell_pixels, Colour dark) {
  return square_image(static_cast<int>(rows.size()) * cell_pixels, [&](Vec at) {
    return rows[static_cast<int>(at.y) / cell_pixels][static_cast<int>(at.x) / cell_pixels] == kDark ? dark : kWhite;
  });
}

}  // namespace

void QrCode::draw(Canvas& canvas, const std::string& text, Box box) {
  if (text != text_) modules_ = encode(text);
  text_ = text;
  if (!modules_) return;
  const auto count = static_cast<float>(modules_->size());
  const float cell = std::max(std::floor(std::min(box.w, box.h) * canvas.scale() / count), 1.F) / canvas.scale();
  canvas.add(Mosaic{modules_, paint_modules, box.centre() - Vec{cell, cell} * (count / 2), cell, kNight});
}

}  // namespace mazechase::view
