<script setup lang="ts">
import type { GameView } from '../../game'
import { useLesson } from '../learn/lesson'
import HabitTable from '../room/HabitTable.vue'
import { isWide } from '../room/layout'
import TalkPanel from '../room/TalkPanel.vue'
import { useScreens } from '../stores/screens'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'
import { t } from '../words'
import GameFelt from './GameFelt.vue'
import HandFan from './HandFan.vue'
import LatestTalk from './LatestTalk.vue'
import MoveControls from './MoveControls.vue'
import PassTrail from './PassTrail.vue'
import PromptLine from './PromptLine.vue'
import PublicArea from './PublicArea.vue'
import RoleCard from './RoleCard.vue'

defineProps<{ game: GameView }>()
const [table, secrets, screens, lesson] = [useTable(), useSecrets(), useScreens(), useLesson()]
</script>

<template>
  <main class="table" :class="{ wide: isWide }">
    <div class="shared">
      <GameFelt :game class="game-felt" />
      <div v-if="!isWide" class="trail">
        <PassTrail :game :passes="secrets.passes" :route="game.route" :faces="table.faces" aria-hidden="true" />
        <button :aria-label="t('ledger.open')" @click="screens.sheet = 'ledger'" />
      </div>
    </div>

    <div class="own">
      <LatestTalk v-if="!isWide && !lesson.active" />
      <PromptLine :game />
      <div v-if="game.you" class="dock">
        <RoleCard :game :you="game.you" />
        <HandFan :game :you="game.you" />
        <MoveControls :game :you="game.you" class="controls" />
      </div>
    </div>

    <div v-if="isWide" class="side stack">
      <section class="panel stack public">
        <h2 class="label">{{ t('ledger.title') }}</h2>
        <PublicArea :game class="grow" />
        <HabitTable v-if="table.match" :match="table.match" />
      </section>
      <section v-if="game.you" class="panel stack talk">
        <h2 class="label">{{ t('talk.title') }}</h2>
        <TalkPanel class="grow" />
      </section>
    </div>
  </main>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: minmax(18rem, 1fr) auto / 100%;
  gap: var(--space-1);
  padding: var(--space-1) var(--space-2) var(--space-2);
  --hand-card: clamp(3.4rem, 9dvh, 5rem);
}

.shared,
.own {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}

.game-felt {
  flex: 1;
}

.trail {
  position: relative;
}

.trail button {
  position: absolute;
  inset: 0;
  border-radius: var(--radius);
}

.dock {
  position: relative;
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-1) var(--space-2);
}

.controls {
  grid-column: 1 / -1;
}

@media (min-width: 35em) and (min-aspect-ratio: 5/4) {
  .table {
    grid-template: minmax(18rem, 1fr) / 1.15fr 1fr;
    gap: var(--space-3);
    --hand-card: clamp(3.6rem, 17dvh, 5.5rem);
  }

  .own {
    justify-content: end;
    gap: var(--space-2);
  }
}

.table.wide {
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) min(23rem, 32%);
  gap: var(--space-2) var(--space-5);
  padding: var(--space-1) var(--space-4) var(--space-4) var(--space-5);
  --hand-card: clamp(4.2rem, min(12dvh, 7vw), 6rem);
}

.wide .own {
  grid-row: 2;
  gap: var(--space-2);
}

.wide .dock {
  grid-template-columns: auto auto minmax(0, 28rem);
  justify-content: center;
  gap: var(--space-4);
}

.wide .controls {
  grid-column: auto;
}

.side {
  grid-area: 1 / 2 / 3;
  min-height: 0;
}

.side .panel {
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-3);
}

.public {
  flex: 1 1 62%;
}

.talk {
  flex: 1 0 38%;
}
</style>
