#include "app/ui/play/pad_key.h"

#include "app/render/board_painter.h"
#include "app/render/cell_look.h"
#include "app/render/icons.h"
#include "app/text/words.h"

#include <QStyleOption>
#include <QStylePainter>

namespace ninegrid {

PadKey::PadKey(Digit digit, QWidget* parent) : QToolButton(parent), m_digit(digit)
{
    setText(QString::number(digit.value()));
    setFocusPolicy(Qt::TabFocus);
}

void PadKey::present(const Pen& pen, std::optional<int> missing, bool clashes, bool filtered)
{
    const bool tinting = pen.mode() == Pen::Mode::Tints;
    const Face face{missing,
                    tinting ? tintFor(m_digit) : std::nullopt,
                    pen.mode() != Pen::Mode::Digits,
                    pen.picked() == m_digit || filtered,
                    pen.mode() == Pen::Mode::Corners,
                    clashes && missing == 0};
    setEnabled(missing && (!tinting || face.tint));
    if (face == m_face)
        return;
    m_face = face;
    QString count = missing ? tr("%n missing", nullptr, *missing) : QString();
    if (face.clashes)
        count = tr("none missing, but some clash");
    setAccessibleDescription(face.tint ? Words::tint(*face.tint) : count);
    setToolTip(missing ? QString("%1 (%2)").arg(accessibleDescription(), text()) : QString());
    update();
}

void PadKey::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QStylePainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.state.setFlag(QStyle::State_On, m_face.picked);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

    const QPointF centre = QRectF(rect()).center();
    const qreal side = std::min(width(), height());
    if (m_face.tint) {
        const QRectF swatch(centre - QPointF(side, side) * 0.33, QSizeF(side, side) * 0.66);
        painter.setPen(theme.quietInk);
        painter.setBrush(colourOf(*m_face.tint, theme));
        painter.drawRect(swatch);
        paintTintWedge(painter, swatch, *m_face.tint, theme.quietInk);
        m_numerals.of(side * 0.3, QFont::Normal).paint(painter, m_digit, centre, theme.ink);
        return;
    }

    const auto ink = [&](const QColor& usual) {
        return !isEnabled() ? theme.disabledInk : m_face.picked ? theme.onAccent : usual;
    };
    const bool pencilled = m_face.note || (m_face.missing == 0 && !m_face.clashes);
    if (m_face.corner)
        m_numerals.of(side * 0.34, QFont::Bold)
            .paint(painter, m_digit, {side * 0.27, side * 0.3}, ink(theme.accent));
    else
        m_numerals.of(side * (m_face.note ? 0.34 : 0.52), QFont::Normal)
            .paint(painter, m_digit, centre, ink(pencilled ? theme.quietInk : theme.accent));

    const qreal small = std::max(10.0, side * 0.2);
    const QPointF corner(width() - small * 0.9, small * 0.95);
    if (const std::optional<Digit> count = Digit::checked(m_face.missing.value_or(0)))
        m_numerals.of(small, QFont::Normal).paint(painter, *count, corner, ink(theme.quietInk));
    else if (m_face.missing)
        paintIcon(painter, m_face.clashes ? Icon::Warning : Icon::Check,
                  QRectF(corner - QPointF(small, small) / 2, QSizeF(small, small)),
                  ink(m_face.clashes ? theme.error : theme.success));
}

} // namespace ninegrid
