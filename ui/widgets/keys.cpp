#include "ui/widgets/keys.h"

#include <algorithm>
#include <array>

namespace caniwin {

Qt::KeyboardModifiers heldModifiers(const QKeyEvent& event) {
    return event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
}

std::optional<int> digitOf(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
        return event.key() - Qt::Key_0;
    if (event.key() >= u'０' && event.key() <= u'９')
        return event.key() - u'０';
        // The keys of the top row, from 0 to 9, whatever the layout.
#if defined(Q_OS_DARWIN)
    constexpr std::array<quint32, 10> places{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 place = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> places{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const quint32 place = event.nativeScanCode();
#else
    constexpr std::array<quint32, 10> places{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 place = event.nativeScanCode();
#endif
    const auto digit = std::ranges::find(places, place) - places.begin();
    if (digit == std::ssize(places) ||
        event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::GroupSwitchModifier))
        return std::nullopt;
    return static_cast<int>(digit);
}

} // namespace caniwin
