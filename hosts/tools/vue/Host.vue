<script setup>
// The test copies the manual's Break.vue in.
import { ref } from 'vue';
import Break from './Break.vue';

const shown = ref(true);
const undo = ref(true);
const lang = ref('en');
</script>

<template>
  <label><input v-model="shown" type="checkbox" /> Shown</label>
  <label><input v-model="undo" type="checkbox" /> Allow undo</label>
  <label>Language <input v-model="lang" /></label>
  <KeepAlive>
    <Break v-if="shown" seed="guest" :undo="undo" :lang="lang" />
  </KeepAlive>
</template>
