<script setup lang="ts">
import type { TableView } from '../../protocol'
import InviteCard from '../lobby/InviteCard.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import PeopleSheet from '../sharing/PeopleSheet.vue'
import { useScreens } from '../stores/screens'
import PublicArea from '../table/PublicArea.vue'
import { t } from '../words'
import HabitTable from './HabitTable.vue'
import KnockNotice from './KnockNotice.vue'
import MenuSheet from './MenuSheet.vue'
import ProfileSheet from './ProfileSheet.vue'
import ScoreTable from './ScoreTable.vue'
import TalkPanel from './TalkPanel.vue'

defineProps<{ view: TableView }>()
const screens = useScreens()
const close = () => (screens.sheet = null)
</script>

<template>
  <MenuSheet v-if="screens.sheet === 'menu'" :view @close="close" />
  <ProfileSheet
    v-else-if="screens.sheet === 'profile' && view.you.person"
    :view
    :person="view.you.person"
    @close="close"
  />
  <PeopleSheet v-else-if="screens.sheet === 'people'" :view @close="close" />
  <ModalSheet v-else-if="screens.sheet === 'talk'" :title="t('talk.title')" @close="close">
    <TalkPanel class="talk" />
  </ModalSheet>
  <ModalSheet v-else-if="screens.sheet === 'invite' && view.invitation" :title="t('lobby.invite')" @close="close">
    <InviteCard :table="view.id" :invitation="view.invitation" class="invite" />
    <KnockNotice v-if="view.knocking[0]" :key="view.knocking[0].person" :knock="view.knocking[0]" role="status" />
  </ModalSheet>
  <ModalSheet v-else-if="screens.sheet === 'scores' && view.match" :title="t('scores.title')" @close="close">
    <ScoreTable :standings="view.match.standings" />
    <HabitTable :match="view.match" />
  </ModalSheet>
  <ModalSheet v-else-if="screens.sheet === 'ledger' && view.match" :title="t('ledger.title')" @close="close">
    <PublicArea :game="view.match.game" />
  </ModalSheet>
</template>

<style scoped>
.talk {
  height: min(28rem, 100dvh - 6.5rem);
}

.invite {
  --qr: min(14rem, 48dvh);
}
</style>
