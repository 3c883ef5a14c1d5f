<script setup lang="ts">
import type { TableView } from '../../protocol'
import InviteCard from '../lobby/InviteCard.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import PeopleSheet from '../sharing/PeopleSheet.vue'
import { useScreens } from '../stores/screens'
import MatchNotes from '../table/MatchNotes.vue'
import PublicArea from '../table/PublicArea.vue'
import TurnBanner from '../table/TurnBanner.vue'
import { t } from '../words'
import MenuSheet from './MenuSheet.vue'
import ProfileSheet from './ProfileSheet.vue'
import ScoreTable from './ScoreTable.vue'
import TalkPanel from './TalkPanel.vue'

defineProps<{ view: TableView }>()
const screens = useScreens()
</script>

<template>
  <MenuSheet v-if="screens.sheet === 'menu'" :view @close="screens.closeSheet" />
  <ProfileSheet
    v-else-if="screens.sheet === 'profile' && view.you.person"
    :view
    :person="view.you.person"
    @close="screens.closeSheet"
  />
  <PeopleSheet v-else-if="screens.sheet === 'people'" :view @close="screens.closeSheet" />
  <ModalSheet v-else-if="screens.sheet === 'talk'" :title="t('talk.title')" @close="screens.closeSheet">
    <div class="talk stack">
      <TurnBanner />
      <TalkPanel class="grow" />
    </div>
  </ModalSheet>
  <ModalSheet
    v-else-if="screens.sheet === 'invite' && view.invitation"
    :title="t('lobby.invite')"
    @close="screens.closeSheet"
  >
    <InviteCard :table="view.id" :invitation="view.invitation" class="invite" />
  </ModalSheet>
  <ModalSheet
    v-else-if="screens.sheet === 'scores' && view.match"
    :title="t('scores.title')"
    @close="screens.closeSheet"
  >
    <ScoreTable :standings="view.match.standings" />
    <MatchNotes :match="view.match" />
  </ModalSheet>
  <ModalSheet
    v-else-if="screens.sheet === 'public-area' && view.match"
    :title="t('publicArea.title')"
    @close="screens.closeSheet"
  >
    <TurnBanner />
    <PublicArea :game="view.match.game" />
  </ModalSheet>
</template>

<style scoped>
.talk {
  gap: var(--space-2);
  height: min(28rem, 100dvh - 6.5rem);
}

.invite {
  --qr: min(14rem, 48dvh);
}
</style>
