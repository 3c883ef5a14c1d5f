import { at, KEYWORD_COUNT, type FourView } from '../../../game'
import type { ModeStage } from '../../stage/mode-stage'
import { t } from '../../words'
import RoundsBoard from '../rounds/RoundsBoard.vue'

export const stage: ModeStage<FourView> = {
  Board: RoundsBoard,
  scene({ reports }) {
    const count = at(reports, reports.length - 1)
    const good = count === KEYWORD_COUNT || null
    return { question: t('stage.reportComing'), answer: t('publicArea.report', { n: count }), good, count }
  },
}
